const form = document.querySelector("form");
const groups = [...document.querySelectorAll("section")];

function filter() {
  const words = form.elements.search.value.toLowerCase();
  const choices = [...form.querySelectorAll("select")].filter((select) => select.value);
  for (const group of groups) {
    const isChosen = choices.every((select) => group.dataset[select.name].split("+").includes(select.value));
    group.hidden = !isChosen || !group.textContent.toLowerCase().includes(words);
  }
  form.elements.shown.value = `${groups.filter((group) => !group.hidden).length} of ${groups.length} groups`;
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
filter();
