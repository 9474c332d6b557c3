// Lists what is wrong with how a question or its feedback is laid out.
() => {
  const faults = [];
  const name = (node) => `${node.localName}.${node.className} "${node.textContent.slice(0, 30)}"`;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const box = (node) => node.getBoundingClientRect();
  const isInside = (inner, outer) =>
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

  for (const node of shown("html, #root, .quiz, .quiz > *, .dock button, .quiz-bar button")) {
    const spills = node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
    if (spills) faults.push(`${name(node)} scrolls or is clipped`);
  }

  const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const parts = shown(".quiz > *, .quiz button, .stage [data-spot], .stage [data-card]");
  for (const node of parts) {
    const holder = node.parentElement.closest(".quiz > *");
    if (!isInside(box(node), holder ? box(holder) : view)) faults.push(`${name(node)} is out of its box`);
  }

  for (const group of [".quiz > *", ".quiz-bar > *", ".dock button", ".stage [data-spot], .stage [data-seat]"]) {
    shown(group).forEach((node, index, nodes) => {
      for (const other of nodes.slice(0, index)) {
        if (overlap(box(node), box(other))) faults.push(`${name(node)} lies over ${name(other)}`);
      }
    });
  }

  for (const node of shown(".dock button, .quiz-bar button, .stage button[data-spot], [data-seat]")) {
    const { width, height } = box(node);
    const least = node.closest(".dock") ? 56 : 44;
    if (width < 43.5 || height < least - 0.5) faults.push(`${name(node)} is ${width} by ${height}`);
  }
  return faults;
}
