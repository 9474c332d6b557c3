const NAME = "pitbook-draft-1";

/** What has been done towards one question's answer, kept so that it outlives a reload. */
export function draftOf({ quiz, number }) {
  const stored = JSON.parse(localStorage.getItem(NAME));
  return {
    saved: stored?.quiz === quiz && stored.number === number ? stored.state : null,
    save: (state) => localStorage.setItem(NAME, JSON.stringify({ quiz, number, state })),
  };
}
