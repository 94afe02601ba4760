// Leads from a technique to its files, and from a file's details back to its row.
{
  // In a notebook's frame, a link within the page would otherwise lead to the notebook.
  if (location.protocol === "about:") document.head.append(Object.assign(document.createElement("base"), { href: "about:srcdoc" }));
  let origin = null;

  function arrive() {
    const detail = document.querySelector(":target")?.closest(".detail");
    if (detail) {
      detail.querySelector("mark")?.scrollIntoView({ block: "center" });
    } else if (origin) {
      origin.focus();
      origin = null;
    } else if (location.hash.includes("=")) {
      document.querySelector(".lists").scrollIntoView();
    }
  }

  addEventListener("click", ({ target }) => {
    const link = target.closest("a");
    if (!link?.hash.startsWith("#file-")) return;
    origin = link;
    document.querySelector(link.hash).closest(".detail").querySelector(".back").href = location.hash || "#";
  });
  addEventListener("hashchange", arrive);
  addEventListener("load", arrive);
}
