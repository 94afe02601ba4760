// Runs in a loaded page, and returns:
//   text           what the browser lays out
//   scripts        the names of the elements and attributes that could run code
//   broken_images  how many images did not decode
//   holders        every comment, attribute and text node, with its value and how its element is shown
() => {
  const root = document.body ?? document.documentElement;
  // `checkVisibility` misses this inside an SVG.
  const isUndisplayed = (element) =>
    element !== null && (getComputedStyle(element).display === "none" || isUndisplayed(element.parentElement));
  const describe = (kind, value, element) => {
    const style = getComputedStyle(element);
    const { width, height, right, bottom } = element.getBoundingClientRect();
    return {
      kind,
      value,
      tag: element.localName,
      displayed: element.checkVisibility() && !isUndisplayed(element),
      page_colored: style.color === getComputedStyle(root).backgroundColor,
      one_pixel: width === 1 && height === 1,
      offscreen: right < 0 || bottom < 0,
      invisible: style.visibility === "hidden",
      transparent: style.opacity === "0",
      sizeless: style.fontSize === "0px",
      unpainted: style.fill === "none",
      styled_inline: element.hasAttribute("style"),
      parent: element.parentElement?.localName,
      aria_hidden: element.ariaHidden === "true",
    };
  };

  const holders = [];
  const scripts = [...document.querySelectorAll("script, iframe, object, embed")].map((element) => element.localName);
  const walker = document.createTreeWalker(document.documentElement);
  for (let node = walker.currentNode; node; node = walker.nextNode()) {
    if (node.nodeType !== Node.ELEMENT_NODE) {
      holders.push(describe(node.nodeName, node.data.trim(), node.parentElement));
      continue;
    }
    if (node.localName === "template") holders.push(describe("template", node.content.textContent, node));
    for (const { name, value } of node.attributes) {
      holders.push(describe(name, value, node));
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) scripts.push(name);
    }
  }
  const broken = [...(document.images ?? [])].filter((image) => image.naturalWidth === 0);
  return { text: root.innerText ?? root.textContent, scripts, broken_images: broken.length, holders };
}
