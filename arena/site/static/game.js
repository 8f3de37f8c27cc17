// Starts viewer.js on the page's data, which is JSON, gzipped and in base 64.
"use strict";
const packed = Uint8Array.from(atob(byId("data").textContent), (character) => character.charCodeAt(0));
new Response(new Response(packed).body.pipeThrough(new DecompressionStream("gzip"))).json().then(start);
