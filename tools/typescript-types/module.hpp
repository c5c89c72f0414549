#pragma once

#include <boost/core/type_name.hpp>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>

#include "engine/api/operation.hpp"
#include "engine/core/json_codec.hpp"

namespace ply::typescript {

/// The declarations of one TypeScript file. Each says what `to_json` writes for a C++ type.
class Module {
 public:
  /// The TypeScript for a type. A struct or an enum is declared, and referred to by its C++ name
  /// without its namespace and without a final "Json".
  template <class Value>
  std::string type_of() {
    if constexpr (json_detail::Custom<Value>) {
      return "(" + std::string(JsonCodec<Value>::typescript) + ")";
    } else if constexpr (std::same_as<Value, Json>) {
      return "unknown";
    } else if constexpr (std::same_as<Value, bool>) {
      return "boolean";
    } else if constexpr (std::is_arithmetic_v<Value>) {
      return "number";
    } else if constexpr (json_detail::Text<Value>) {
      return "string";
    } else if constexpr (std::is_enum_v<Value>) {
      return declare<Value>(names_of<Value>());
    } else if constexpr (json_detail::Optional<Value>) {
      return "(" + type_of<typename Value::value_type>() + " | null)";
    } else if constexpr (json_detail::Variant<Value>) {
      return "(" + union_of(std::type_identity<Value>()) + ")";
    } else if constexpr (std::ranges::range<Value>) {
      return type_of<std::ranges::range_value_t<Value>>() + "[]";
    } else {
      return declare<Value>(members_of<Value>());
    }
  }

  /// Gives a type a name of its own, as a variant needs.
  template <class Value>
  void alias(const std::string& name) {
    if (const std::string type = type_of<Value>(); type != name) add(name, type);
  }

  /// The members `NAME: [REQUEST, REPLY];` of a table's operations. `also` follows each request.
  template <auto... Functions>
  std::string rows_of(const std::tuple<Operation<Functions>...>& table, std::string_view also) {
    std::string rows;
    ((rows += row_of(std::get<Operation<Functions>>(table), also)), ...);
    return rows;
  }

  void add(const std::string& name, const std::string& type) {
    const auto [declared, is_new] = types_.emplace(name, type);
    if (!is_new && declared->second != type) throw std::logic_error("two types are called " + name);
  }

  std::string text() const {
    std::string text = "// Written by tools/typescript-types from the C++ declarations.\n";
    for (const auto& [name, type] : types_) {
      text.append("\nexport type ").append(name).append(" = ").append(type).append(";\n");
    }
    return text;
  }

 private:
  static std::string quoted(std::string_view text) { return "'" + std::string(text) + "'"; }

  template <class Value>
  std::string declare(const std::string& type) {
    std::string name = boost::core::type_name<Value>();
    name.erase(0, name.rfind(':') + 1);
    if (name.ends_with("Json")) name.resize(name.size() - 4);
    add(name, type);
    return name;
  }

  template <class Enum>
  static std::string names_of() {
    std::string names;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
        [&](auto value) { names.append(names.empty() ? "" : " | ").append(quoted(value.name)); });
    return names;
  }

  template <class... Alternatives>
  std::string union_of(std::type_identity<std::variant<Alternatives...>> /*variant*/) {
    std::string types;
    (types.append(types.empty() ? "" : " | ").append(type_of<Alternatives>()), ...);
    return types;
  }

  /// The tag of a struct that serves several is a described enum, or else any string.
  template <class Struct>
  std::string tags_of() {
    if constexpr (std::is_enum_v<decltype(Struct::type)>) {
      return type_of<decltype(Struct::type)>();
    } else if constexpr (std::is_member_pointer_v<decltype(&Struct::type)>) {
      return "string";
    } else {
      return quoted(Struct::type);
    }
  }

  template <class Struct>
  std::string members_of() {
    std::string bases;
    boost::mp11::mp_for_each<json_detail::Bases<Struct>>(
        [&]<class Base>(Base /*base*/) { bases += type_of<typename Base::type>() + " & "; });
    std::string members;
    if constexpr (json_detail::Tagged<Struct>) members = "  type: " + tags_of<Struct>() + ";\n";
    boost::mp11::mp_for_each<json_detail::Members<Struct>>([&]<class Member>(Member /*member*/) {
      using Info = json_detail::MemberInfo<Struct, Member>;
      using Value = std::remove_cvref_t<decltype(std::declval<Struct>().*Member::pointer)>;
      members.append("  ").append(Info::name).append(Info::is_optional ? "?: " : ": ");
      if constexpr (Info::is_optional && json_detail::Optional<Value>) {
        members += type_of<typename Value::value_type>() + ";\n";
      } else {
        members += type_of<Value>() + ";\n";
      }
    });
    return bases + (members.empty() ? "object" : "{\n" + members + "}");
  }

  template <auto Function>
  std::string row_of(const Operation<Function>& operation, std::string_view also) {
    using Types = Signature<decltype(Function)>;
    return "  " + std::string(operation.name) + ": [" + type_of<typename Types::Request>() +
           std::string(also) + ", " + type_of<typename Types::Reply>() + "];\n";
  }

  std::map<std::string, std::string> types_;
};

/// The modules that are written, by their names.
using Modules = std::map<std::string, Module>;

/// Declares `View` and `Event` in the module of a game.
template <class Rules>
void add_game(Modules& modules, const std::string& id) {
  using View = decltype(std::declval<Rules>().view(std::declval<typename Rules::State>()));
  modules[id].alias<View>("View");
  modules[id].alias<typename Rules::Event>("Event");
}

/// Calls `add_game` for each game. The build writes its definition.
void add_games(Modules& modules);

}  // namespace ply::typescript
