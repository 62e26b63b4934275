// Holds the scripts to the oldest browsers in package.json. Biome does all other linting, and this for CSS.

import compat from "eslint-plugin-compat";

export default [compat.configs["flat/recommended"]];
