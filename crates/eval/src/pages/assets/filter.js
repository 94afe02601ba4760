// Filters whatever has `data-words`. The address holds the choices, so that a view can be shared, reloaded and gone back to.
{
  const form = document.querySelector("form");
  const menus = [...form.querySelectorAll("select")];
  const { search, format, technique } = form.elements;
  const techniques = technique ? [...technique.options] : [];
  const items = [...document.querySelectorAll("[data-words]")].map((element) => ({ element, section: element.closest("section") }));
  let isTyping = false;

  // A pasted path or name of a dataset's file stands for its id.
  const wanted = () => {
    const typed = search.value.toLowerCase();
    return typed.match(/[0-9a-f]{32}/g) ?? typed.split(/[\s"“”]+/).filter(Boolean);
  };
  const wordsOf = (item) => (item.words ??= `${item.element.dataset.words} ${item.element.textContent}`.toLowerCase());
  const isOfFormat = (name) => !name || !format?.value || name.startsWith(`${format.value}.`);

  function apply(choices) {
    if (search.value !== (choices.get("search") ?? "")) search.value = choices.get("search") ?? "";
    for (const menu of menus) {
      const value = choices.get(menu.name) ?? "";
      if (menu === technique) menu.replaceChildren(...techniques.filter((option) => isOfFormat(option.value)));
      // A stack, or a value from another page's address, is in no menu.
      if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value));
      menu.value = value;
    }
    const words = wanted();
    const chosen = menus.filter((menu) => menu.value);
    const has = (element, { name, value }) => `+${element.dataset[name]}+`.includes(`+${value}+`);
    const counts = new Map(items.map(({ section }) => [section, 0]));
    for (const item of items) {
      const matches = chosen.every((menu) => has(item.element, menu)) && words.every((word) => wordsOf(item).includes(word));
      item.element.hidden = !matches;
      if (matches) counts.set(item.section, counts.get(item.section) + 1);
    }
    const shown = [...counts.values()].reduce((sum, count) => sum + count, 0);
    for (const [section, count] of counts) {
      section.hidden = count === 0;
      // A list's heading counts all its files.
      const heading = section.querySelector(".list > h2");
      if (heading && shown < items.length) heading.dataset.shown = count;
      else delete heading?.dataset.shown;
    }
    for (const player of document.querySelectorAll("[hidden] audio")) player.pause();
    const count = form.querySelector("output");
    count.value = `${shown} of ${items.length} ${count.dataset.things}`;
    document.querySelector(".nothing").hidden = shown > 0 || items.length === 0;
  }

  function follow() {
    // An address without choices names a place in the page, and leaves the filter as it is.
    if (location.hash.includes("=") || !location.hash) apply(new URLSearchParams(location.hash.slice(1)));
  }

  form.addEventListener("input", ({ target }) => {
    if (target === format && technique && !isOfFormat(technique.value)) technique.value = "";
    const choices = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    // One step back undoes a whole search, not its last letter.
    history[isTyping && target === search ? "replaceState" : "pushState"](null, "", `${location.href.split("#")[0]}#${choices}`);
    isTyping = target === search;
    apply(choices);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("hashchange", () => {
    isTyping = false;
    follow();
  });
  form.hidden = items.length === 0;
  apply(new URLSearchParams(location.hash.slice(1)));
}
