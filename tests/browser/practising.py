"""Drives the practice page as a reader would."""

# Math.random from a fixed seed (mulberry32), so that a failure can be repeated.
SEEDED = """
let seed = 2024;
Math.random = () => {
  seed = (seed + 0x6d2b79f5) | 0;
  let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
  mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
};
"""
# In one call, as each real key press costs a frame.
_PLAY = """(rightly) => rightly.map((isRight) => {
  const { id } = document.querySelector(".asked").dataset;
  const { answer } = document.querySelector(`[data-scenario="${id}"]`).dataset;
  const choices = [...document.querySelectorAll(".choices button")].filter((button) => button.checkVisibility());
  choices.find(({ value }) => (value === answer) === isRight).click();
  document.querySelector("[name=next]").click();
  return id;
})"""


class Quiz:
    def __init__(self, visit, language="en", topic=None, before="", **options):
        self.page = visit(f"{language}/practice.html", before=SEEDED + before, **options)
        if topic:
            self.choose_topic(topic)

    def choose_topic(self, topic):
        self.page.check(f"[name=topic][value={topic}]")

    @property
    def question(self):
        return self.page.get_attribute(".asked", "data-id")

    @property
    def status(self):
        return self.page.text_content(".quiz [role=status]").strip()

    @property
    def tally(self):
        return self.page.text_content(".tally")

    @property
    def key(self):
        """The answer to the scenario that is being asked."""
        return self.page.get_attribute(f"[data-scenario='{self.question}']", "data-answer")

    def has_focus(self, selector):
        return self.page.evaluate("(selector) => document.activeElement.matches(selector)", selector)

    def type(self, text):
        self.page.fill("[name=typed]", text)
        self.page.press("[name=typed]", "Enter")

    def choose(self, rightly):
        match = f"[value={self.key}]"
        self.page.press(f".choices button{match if rightly else f':not({match})'}:visible", "Enter")

    def move_on(self):
        self.page.press("[name=next]", "Enter")  # a click so soon could be the second of a double tap

    def play(self, *rightly):
        """Answers one scenario for each argument, and returns those that were asked."""
        return self.page.evaluate(_PLAY, rightly)
