// The same two figures as bench-parse.c, for @sabaki/sgf.
const fs = require("fs");
const sgf = require("@sabaki/sgf");

const peak = () => fs.readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)[1];
const before = peak();
const text = fs.readFileSync(process.argv[2], "utf8");
const start = performance.now();
sgf.parse(text);
console.log(performance.now() - start, peak() - before);
