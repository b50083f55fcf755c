// Runs before the first paint, so that the page never flashes in the wrong theme.
// That is why it is the one script that is not a module.

document.documentElement.classList.add("has-scripts");
try {
  const theme = localStorage.getItem("steptrace:theme");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked, and the system's theme stands.
}
