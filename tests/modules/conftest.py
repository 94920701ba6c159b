import json
import re

import pytest

from tests.node import SOURCE, run_node


@pytest.fixture(scope="session")
def js(client):
    """Like `run_node`, with the page's configuration loaded and its models registered."""
    config = re.search(r'id="config">(.*?)</script>', client.get("/").text)[1]
    models = [path.parent.name for path in SOURCE.glob("models/*/model.js")]
    prelude = f"""(await import("./domain/config.js")).configure({config});
      const {{ registeredTypes }} = await import("./domain/classifiers/model-types.js");
      for (const name of {json.dumps(models)})
        registeredTypes[name] = (await import(`./models/${{name}}/model.js`)).type;
      (await import("./models/classes/many-types.js")).registerManyClasses();"""
    return lambda body, argument=None, **modules: run_node(prelude + body, argument, **modules)
