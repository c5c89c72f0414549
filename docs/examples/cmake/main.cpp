#include <iostream>
#include <plyboard/plyboard.hpp>

int main() {
  plyboard::Match match("chess");
  for (const char* move : {"f3", "e5", "g4"}) match.play(move);
  match.play(match.best());
  std::cout << match.diagram() << match.result()->reason << '\n';

  try {
    match.play("a3");
  } catch (const plyboard::Error& error) {
    std::cout << error.code() << ": " << error.what() << '\n';
  }
}
