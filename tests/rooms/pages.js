// Rooms' real boards, for test_sequences.py. Each line in is a call on one, and each line out its outcome.

import { createInterface } from "node:readline";
import { nuribou } from "../../static/games/nuribou.js";
import { SharedBoard } from "../../static/rooms/shared-board.js";

const boards = {};

const calls = {
  open(_, page, layout) {
    boards[page] = new SharedBoard(nuribou, layout, {}, null);
  },
  reopen(board, page) {
    boards[page] = new SharedBoard(nuribou, board.layout, {}, JSON.parse(JSON.stringify(board.kept)));
  },
  play: (board, _, move) => board.play(move),
  travel: (board, _, steps) => board.travel(steps),
  hear: (board, _, word) => board.hear(word),
  next: (board) => board.outbox.next(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [page, call, value] = JSON.parse(line);
  const result = calls[call](boards[page], page, value) ?? null;
  const { position, outbox } = boards[page];
  console.log(JSON.stringify({ result, ...position, acts: outbox.acts }));
}
