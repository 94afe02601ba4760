// Runs in a loaded page, and returns:
//   text           what the browser lays out
//   scripts        the names of the elements and attributes that could run code
//   broken_images  how many images did not decode
//   holders        every comment, attribute and text node, with its value and how its element is shown
() => {
  const describe = (kind, value, element) => {
    const style = getComputedStyle(element);
    const { width, height, right } = element.getBoundingClientRect();
    return {
      kind,
      value,
      tag: element.localName,
      displayed: element.checkVisibility(),
      page_colored: style.color === getComputedStyle(document.body).backgroundColor,
      one_pixel: width === 1 && height === 1,
      offscreen: right < 0,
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
    for (const { name, value } of node.attributes) {
      holders.push(describe(name, value, node));
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) scripts.push(name);
    }
  }
  const broken = [...document.images].filter((image) => image.naturalWidth === 0);
  return { text: document.body.innerText, scripts, broken_images: broken.length, holders };
}
