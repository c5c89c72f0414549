#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "apps/host/embedded.hpp"
#include "apps/server/net/address_limiter.hpp"
#include "apps/server/net/http.hpp"
#include "apps/server/services/table_service.hpp"

namespace ply::server {

/// The id in "/api/matches/ID/socket".
std::optional<std::string> table_of_socket(std::string_view path);

/// What the server answers over HTTP.
class Routes {
 public:
  using Respond = std::function<void(Reply)>;

  /// `shared_url` is the app's address for other devices, or empty.
  Routes(TableService& service, AddressLimiter& limiter, EmbeddedFiles files,
         std::string shared_url);

  /// Calls `respond` once, at once or later. It keeps nothing that `request` points to.
  void answer(const Request& request, const Respond& respond);

  Reply refusal(const Error& error, std::string_view game = {});

 private:
  void answer_api(std::string_view path, const Request& request, const Respond& respond);
  void post_table(const Request& request, bool is_quick, const Respond& respond);
  void make_table(TableConfig table_config, const std::string& address, const Respond& respond);
  void pair(const TableConfig& table_config, int tries, const Respond& respond);
  void create_within_limits(const TableConfig& table_config, const Callback<bool>& done);
  void list_tables(const Respond& respond);
  void rewrite_list(const std::vector<std::string>& listings);
  void read_record(std::string_view id, const Respond& respond);
  void find_code(std::string_view code, const Request& request, const Respond& respond);

  TableService& service_;
  AddressLimiter& limiter_;
  EmbeddedFiles files_;
  std::string shared_url_;
  /// The creators of tables that are on their way into the database.
  std::multiset<std::string> creating_;
  /// The latest public list, and the stored lines that it was written from.
  SharedText list_text_;
  std::set<std::string> listed_ids_;
  std::vector<std::string> listings_;
};

}  // namespace ply::server
