// The page that stands in for one that needs the server, until the server is back.

import { doze, serverAnswers } from "../net/reach.js";
import "./site.js";

// The wait keeps a page that fails while the rest of the site answers from reloading without pause.
doze(2000)
  .then(() => serverAnswers())
  .then(() => location.reload());
