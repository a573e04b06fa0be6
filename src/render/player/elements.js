// Making elements. Text only ever goes in as text, never as markup.
"use strict";
/* exported html, svg, filled, setAttributes */

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {(Node | string | null | false)[]} Children */

/** @param {Element} element @param {Attributes} attributes */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    // A content security policy may refuse a style as an attribute.
    if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = String(value);
    else element.setAttribute(name, String(value));
  }
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Children} children */
function filled(element, attributes, children) {
  setAttributes(element, attributes);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Children} children */
function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Children} children */
function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}
