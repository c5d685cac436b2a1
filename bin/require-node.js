// Written in old syntax, so that an old Node can parse it and say what is wrong.
var version = process.versions.node.split('.').map(Number);

if (version[0] < 20 || (version[0] === 20 && version[1] < 19)) {
  console.error('mirqat: Node 20.19 or later is needed, and this is ' + process.versions.node + '.');
  process.exit(1);
}
