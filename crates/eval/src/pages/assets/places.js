// Scrolls each revealed view to its plant, and leaves the page itself where it is.
{
  function showPlace(box) {
    for (const { contentWindow, contentDocument } of box.querySelectorAll("iframe[sandbox=allow-same-origin]")) {
      const label = contentDocument?.querySelector("mark[data-plant]")?.getBoundingClientRect();
      if (label) contentWindow.scrollBy({ top: label.top - contentWindow.innerHeight / 3, behavior: "instant" });
    }
    const place = box.querySelector(".place, mark") ?? box.querySelector("iframe");
    if (!place) return;
    const [inner, outer] = [place, box].map((element) => element.getBoundingClientRect());
    const gap = (room, size) => Math.max(0, (room - size) / 2);
    box.scrollBy(inner.left - outer.left - gap(outer.width, inner.width), inner.top - outer.top - gap(outer.height, inner.height));
  }

  const boxes = document.querySelectorAll(".files:not(.seen) figure > .scroll");
  addEventListener("load", () => boxes.forEach(showPlace));
  for (const box of boxes) box.parentElement.addEventListener("toggle", () => showPlace(box));
}
