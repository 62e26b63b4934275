// The page at which a set's code is typed.

import { address, request } from "../net/api.js";
import { join, playerIn, wireJoinForm } from "./joining.js";

wireJoinForm(async ({ code, name }) => {
  const { id, title } = await request("internal/sets/find", { code });
  // The player who has the device may type their code again. Anyone else of that name is told that it is taken.
  if (playerIn(id)?.name !== name.trim()) await join(id, title, name);
  location.assign(address(`sets/${id}`));
});
