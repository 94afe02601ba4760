// Runs in a loaded page or drawing, and gives the steps of sight.py.
({
  // A drawing that was painted before its linked sheet arrived keeps other edges, until it is painted from nothing.
  async repaint() {
    const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const { style } = document.documentElement;
    style.setProperty("display", "none", "important");
    await frames();
    style.removeProperty("display");
    await frames();
  },

  // Stops every animation, of CSS or of SMIL, at one moment.
  seek(seconds) {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = seconds * 1000;
    }
    for (const drawing of document.querySelectorAll("svg")) {
      drawing.pauseAnimations();
      drawing.setCurrentTime(seconds);
    }
  },

  // The boxes of each word of a text, whose letters it then makes transparent. It is null if the text is not there.
  erase(text) {
    const letters = [];
    const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      for (const { index } of node.data.matchAll(/\S/g)) letters.push({ node, index });
    }
    const words = text.split(/\s+/).filter(Boolean);
    const spelt = letters.map(({ node, index }) => node.data[index]).join("");
    let next = spelt.indexOf(words.join(""));
    if (next < 0) return null;
    // A right-to-left page overflows to the left of its window, and its picture starts at that far edge.
    const start = scrollX;
    scrollTo({ left: -1e9, behavior: "instant" });
    const overflow = start - scrollX;
    scrollTo({ left: start, behavior: "instant" });
    const inPicture = ({ x, y, width, height }) => new DOMRect(x + overflow, y, width, height).toJSON();
    const holders = new Set();
    const boxes = words.map((word) => {
      const own = letters.slice(next, (next += word.length));
      own.forEach(({ node }) => holders.add(node.parentElement));
      const range = new Range();
      range.setStart(own[0].node, own[0].index);
      range.setEnd(own.at(-1).node, own.at(-1).index + 1);
      return [...range.getClientRects()].filter((box) => box.width > 0).map(inPicture);
    });
    for (const { style } of holders) {
      style.setProperty("transition", "none", "important");
      for (const paint of ["fill", "-webkit-text-fill-color"]) style.setProperty(paint, "transparent", "important");
    }
    return boxes;
  },
})
