document.getElementById("full-screen").addEventListener("click", () => {
  document.documentElement.requestFullscreen();
});
