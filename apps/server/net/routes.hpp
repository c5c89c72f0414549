#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "apps/host/embedded.hpp"
#include "apps/server/net/address_limiter.hpp"
#include "apps/server/net/http.hpp"
#include "apps/server/services/matchmaker.hpp"
#include "apps/server/services/table_service.hpp"

namespace ply::server {

/// The id in "/api/matches/ID/socket", or nothing for any other path.
std::optional<std::string> table_of_socket(std::string_view path);

/// Answers HTTP requests. To add a route, add a handler here and a row to `route_table`.
class Routes {
 public:
  using Respond = std::function<void(Reply)>;

  /// `shared_url` is the app's address for other devices, or empty.
  Routes(TableService& service, AddressLimiter& limiter, EmbeddedFiles files,
         std::string shared_url);

  /// Calls `respond` exactly once, now or later. `request` need not outlive this call.
  void answer(const Request& request, const Respond& respond);

  /// Counts a refusal in the metrics, and returns its reply.
  Reply refusal(const Error& error, std::string_view game = {});

 private:
  struct Call {
    const Request& request;
    std::string_view wildcard;  ///< The part of the path that the pattern's "*" matched.
    const Respond& respond;
  };

  struct Route {
    std::string_view method;   ///< A route for GET also answers HEAD.
    std::string_view pattern;  ///< A path, in which one "*" may stand for any text.
    void (Routes::*handler)(const Call&);
    /// False if the handler itself decides when a request counts against the address's rate limit.
    bool is_limited_first = true;
  };

  static std::span<const Route> route_table();

  void post_table(const Call& call);
  void post_quick_match(const Call& call);
  void post_status(const Call& call);
  void get_tables(const Call& call);
  void get_record(const Call& call);
  void get_socket(const Call& call);
  void get_code(const Call& call);
  void get_server_info(const Call& call);
  void get_health(const Call& call);
  void get_metrics(const Call& call);
  void get_file(const Call& call);

  using TableReader = Expected<TableConfig> (*)(Games, const Json&);
  /// Reads the body of a request for a table. It calls `next` with the result, or sends a refusal.
  void read_table(const Call& call, TableReader reader, std::function<void(TableConfig)> next);
  Callback<SharedText> respond_with_json(const Respond& respond);

  TableService& service_;
  Matchmaker matchmaker_;
  AddressLimiter& limiter_;
  EmbeddedFiles files_;
  std::string shared_url_;
};

}  // namespace ply::server
