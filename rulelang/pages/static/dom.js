// Builds elements. Text only ever goes in as text.
export const byId = (id) => document.getElementById(id);

function filledIn(node, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(key, value);
    else if (value !== undefined && value !== false) node.setAttribute(key, value);
  }
  node.append(...children.flat().filter((child) => child !== undefined && child !== null && child !== false));
  return node;
}

// An attribute whose value is a function is a listener for the event of that name.
export const html = (name, attributes = {}, ...children) => filledIn(document.createElement(name), attributes, children);

export const svg = (name, attributes = {}, ...children) =>
  filledIn(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

// What `packed` wrote into the element.
export function unpacked(element) {
  const bytes = Uint8Array.from(atob(element.textContent), (character) => character.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

export const spelt = (number) => number.toLocaleString("en-US", { maximumFractionDigits: 2 });
