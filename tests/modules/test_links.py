def test_a_link_with_points_is_noticed_wherever_it_is_cut(js):
    fragment, opened = js(
        """const whole = await link.readLink("preset=and&resume=2,3,0.1,0.1,-0.1&step=3");
        const points = [...whole.scene.points, { x: [0.4, 0.4], y: 0, test: false }];
        const scene = { ...whole.scene, points, source: null };
        const view = { x: 0.5, y: 0.5, width: 2.5, height: 2 };
        const fragment = await link.writeLink({ ...whole, scene, view });
        const opened = [];
        for (let length = 1; length <= fragment.length; length++) {
          const part = fragment.slice(0, length);
          await link.readLink(part).then(() => opened.push(length), (error) => {
            if (!(error instanceof errors.UserError)) throw error;
          });
        }
        return [fragment, opened];""",
        link="domain/links/link.js",
        errors="domain/errors.js",
    )
    assert fragment.startswith("v=1&view=0.5,0.5,2.5,2&resume=2,3,0.1,0.1,-0.1&step=3&points=")
    assert opened == [len(fragment)]


def test_a_link_ends_in_a_letter_or_a_digit_and_reads_back(js):
    links = js(
        """const whole = await link.readLink("preset=and&features=x1,sin(x1)");
        const scenes = Array.from({ length: 300 }, (_, n) =>
          ({ ...whole.scene, source: null, points: Array(n).fill(whole.scene.points[3]) }));
        return Promise.all([whole.scene, ...scenes].map(async (scene) => {
          const fragment = await link.writeLink({ ...whole, scene });
          return [fragment, (await link.readLink(fragment)).scene, scene];
        }));""",
        link="domain/links/link.js",
    )
    assert all(fragment[-1].isalnum() and read == written for fragment, read, written in links)
    assert {fragment[-3:] for fragment, *_ in links} >= {"%29", "%2D", "%5F"}
