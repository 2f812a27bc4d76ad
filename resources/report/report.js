// Shows the file or folder that the address names, or what a search finds, in place of the report.
"use strict";

/**
 * @typedef {[number | string, number, boolean]} Include An item or an outside header, a mark, and
 *     whether it is certain.
 * @typedef {object} Item A folder, a group or, with `includes`, a file.
 * @property {string} path
 * @property {string} label
 * @property {number} parent
 * @property {number} mark None, added, removed or edited.
 * @property {string} note
 * @property {Include[]} [includes]
 * @property {boolean} [partial]
 * @property {string} [page]
 * @property {[string, string, string, string][]} [declarations] Name, change, before and after.
 */

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
/** @type {{items: Item[], words: Record<string, string>}} */
const { items, words } = JSON.parse(byId("data").textContent);
const signs = ["", "+ ", "− ", "~ "];
const tones = ["", "added", "removed", "edited"];
const mostFound = 200;

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

/** @type {(item: Item) => string} */
const hrefOf = (item) => "#/" + item.path.split("/").map(encodeURIComponent).join("/");

/** @type {(target: Item | string, mark: number, aside: string) => HTMLElement} */
function rowOf(target, mark, aside) {
    const name = typeof target === "string" ? target : make("a", { href: hrefOf(target) }, target.label);
    return make("div", { className: "row " + tones[mark] }, signs[mark], name,
        make("span", { className: "aside" }, aside));
}

/** @type {(title: string, rows: HTMLElement[]) => HTMLElement[]} */
const sectionOf = (title, rows) => (rows.length ? [make("h2", {}, `${title} (${rows.length})`), ...rows] : []);

/** @type {(includes: Include[]) => HTMLElement[]} */
const rowsOfIncludes = (includes) =>
    [...includes].sort((a, b) => Number(!a[1]) - Number(!b[1])).map(([to, mark, certain]) =>
        rowOf(typeof to === "number" ? items[to] : to, mark, certain ? "" : words.likely));

/** @type {(index: number) => HTMLElement[]} */
function describe(index) {
    const item = items[index];
    const top = [make("h2", {}, item.label), make("p", { className: "muted" }, item.note)];
    if (!item.includes)
        return [...top, ...items.filter((inner) => inner.parent === index).map((inner) => rowOf(inner, inner.mark, inner.note))];
    /** @type {Include[]} */
    const includers = items.flatMap((other, from) => (other.includes ?? [])
        .filter(([to]) => to === index).map(([, mark, certain]) => [from, mark, certain]));
    const declarations = (item.declarations ?? []).map(([name, change, before, after]) =>
        make("div", { className: "row" }, name, make("span", { className: "aside" }, change),
            make("div", { className: "removed" }, make("code", {}, before && signs[2] + before)),
            make("div", { className: "added" }, make("code", {}, after && signs[1] + after))));
    return [...top,
        make("p", {}, item.page ? make("a", { href: item.page }, words.page) : ""),
        make("p", { className: "muted" }, item.partial ? words.partial : ""),
        ...sectionOf(words.declarations, declarations),
        ...sectionOf(words.includes, rowsOfIncludes(item.includes)),
        ...sectionOf(words.includedBy, rowsOfIncludes(includers))];
}

/** With null the report shows. @type {(elements: HTMLElement[] | null) => void} */
function present(elements) {
    const panel = byId("item");
    panel.replaceChildren(make("p", {}, make("a", { href: "#" }, "← " + words.back)));
    for (const element of elements ?? [])
        panel.append(element);
    panel.hidden = !elements;
    byId("report").hidden = Boolean(elements);
}

/** @type {(hash: string) => number} */
function indexAt(hash) {
    const path = new URLSearchParams("p=" + hash.slice(2).replaceAll("+", "%2B")).get("p");
    return hash.startsWith("#/") ? items.findIndex((item) => item.parent >= 0 && item.path === path) : -1;
}

/** Marks the innermost box of the overview that holds an item. @type {(index: number) => void} */
function light(index) {
    const boxes = new Map([...document.querySelectorAll("svg a")].map((box) => [indexAt(box.getAttribute("href") ?? ""), box]));
    boxes.forEach((box) => box.classList.remove("lit"));
    while (index >= 0 && !boxes.has(index))
        index = items[index].parent;
    boxes.get(index)?.classList.add("lit");
}

/** @type {() => void} */
function followAddress() {
    const index = indexAt(location.hash);
    byId("search").value = "";
    present(index < 0 ? null : describe(index));
    light(index);
    if (index >= 0)
        byId("item").focus();
}

/** @type {() => void} */
function search() {
    const text = byId("search").value.trim().toLowerCase();
    const found = items.filter((item) => item.parent >= 0 && item.label.toLowerCase().includes(text));
    if (!text)
        followAddress();
    else
        present(found.length ? found.slice(0, mostFound).map((item) => rowOf(item, item.mark, item.note))
                             : [make("p", {}, words.nothing)]);
}

byId("search").hidden = byId("theme").hidden = false;
byId("search").addEventListener("input", search);
byId("search").addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter")
        byId("item").querySelector(".row a")?.click();
});
byId("theme").addEventListener("click", () => {
    const { style } = document.documentElement;
    const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
});
// A link to the address on show changes nothing by itself, yet must end a search.
byId("item").addEventListener("click", (/** @type {MouseEvent} */ event) => {
    if (event.target instanceof HTMLAnchorElement && event.target.hash === location.hash)
        setTimeout(followAddress);
});
addEventListener("hashchange", followAddress);
followAddress();
