#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <map>
#include <stdexcept>
#include <string>

#include "engine/core/text.hpp"

namespace ply::testing {

struct HttpReply {
  int status = 0;
  std::map<std::string, std::string> headers{};  ///< By their names in lower case.
  std::string body{};
};

/// A connection to a port on the loopback address, which sends exactly the bytes that it is given.
class Connection {
 public:
  explicit Connection(int port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    // A server that hangs then fails the test, where it would otherwise hang the test too.
    const timeval timeout{120, 0};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
      throw std::runtime_error("cannot connect");
    }
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { close(socket_); }

  void send(std::string_view bytes) const {
    if (::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) {
      throw std::runtime_error("cannot send");
    }
  }

  /// `headers` are whole lines.
  HttpReply ask(const std::string& method, const std::string& target,
                const std::string& headers = "") {
    send(method + ' ' + target + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n");
    return reply(method != "HEAD");
  }

  HttpReply reply(bool has_body = true) {
    while (!unread_.contains("\r\n\r\n")) need_more();
    const std::string head = take(unread_.find("\r\n\r\n") + 4);
    HttpReply reply{std::stoi(head.substr(head.find(' ')))};
    for (const std::string_view line : split(head, "\r\n")) {
      const std::size_t colon = line.find(':');
      if (colon == std::string_view::npos) continue;
      reply.headers[lower_case(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
    }
    if (has_body && reply.headers.contains("content-length")) {
      reply.body = take(std::stoul(reply.headers["content-length"]));
    }
    return reply;
  }

  /// Waits until the server sends something or closes the connection. Returns true if it closed it.
  bool is_closed() { return unread_.empty() && receive() == 0; }

 private:
  ssize_t receive() {
    std::array<char, 1U << 16U> block{};
    const ssize_t size = recv(socket_, block.data(), block.size(), 0);
    if (size > 0) unread_.append(block.data(), size);
    return size;
  }

  void need_more() {
    if (receive() <= 0) throw std::runtime_error("the reply is cut off: " + unread_);
  }

  std::string take(std::size_t size) {
    while (unread_.size() < size) need_more();
    std::string bytes = unread_.substr(0, size);
    unread_.erase(0, size);
    return bytes;
  }

  int socket_;
  std::string unread_;
};

}  // namespace ply::testing
