//===- http.c - Tokenise requests that arrive in pieces -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <http_parser.h>

static const char *Input;
static uint32_t Digest;

static int onToken(http_parser *Parser, const char *Start, size_t Length) {
  Digest = mix(Digest, Start - Input + (Length << 18));
  return 0;
}

static int onMessage(http_parser *Parser) {
  Digest = mix(Digest, Parser->method * 2 + http_should_keep_alive(Parser));
  return 0;
}

int main(void) {
  static const http_parser_settings Settings = {.on_url = onToken,
                                                .on_header_field = onToken,
                                                .on_header_value = onToken,
                                                .on_body = onToken,
                                                .on_message_complete =
                                                    onMessage};
  int Size;
  Input = readInput(&Size);
  for (int Piece = 256; Piece <= 2048; Piece += 256) {
    http_parser Parser;
    http_parser_init(&Parser, HTTP_REQUEST);
    for (int Done = 0; Done < Size; Done += Piece) {
      size_t Length = Size - Done < Piece ? Size - Done : Piece;
      REQUIRE(http_parser_execute(&Parser, &Settings, Input + Done, Length) ==
              Length);
    }
    printDigest(Digest);
  }
  return 0;
}
