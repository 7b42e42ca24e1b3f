// Chooses light or dark. Loaded before the page is drawn, so that the other doesn't flash.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const chosen = document.cookie.match(/gunbai-theme=(light|dark)/)?.[1];
    document.documentElement.classList.toggle("dark", chosen ? chosen === "dark" : system.matches);
  };
  system.addEventListener("change", apply);
  apply();
}
