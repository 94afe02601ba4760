// Back returns to the card that was opened. Cards out of view have guessed heights, so the browser's own offset would miss it.
addEventListener("click", ({ target }) => {
  const link = target.closest("article a");
  if (link) history.replaceState({ opened: link.getAttribute("href") }, "");
});
addEventListener("pageshow", () => {
  const link = history.state?.opened && document.querySelector(`article a[href="${history.state.opened}"]`);
  if (!link) return;
  history.replaceState(null, "");
  // The browser restores its offset just after this event.
  setTimeout(() => {
    link.scrollIntoView({ block: "center" });
    link.focus();
  });
});
