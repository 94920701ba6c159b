/** A running page's own modules, by path, for the tests and the browser's console. No page loads it. */
import * as address from "../address.js";
import * as line from "../models/line.js";
import * as notices from "../notices.js";
import * as format from "../numbers/format.js";
import * as motion from "../run/motion.js";
import * as player from "../run/player.js";
import * as tally from "../run/tally.js";
import * as link from "../scene/link.js";
import * as randomness from "../scene/randomness.js";
import * as sceneFile from "../views/files/scene-file.js";
import * as boundary from "../views/plot/boundary.js";
import * as camera from "../views/plot/camera.js";
import * as picture from "../views/plot/picture.js";
import * as projection from "../views/plot/projection.js";
import * as space from "../views/plot/space.js";
import * as draw from "../views/tabs/draw.js";
import * as hiddenSpace from "../views/tabs/hidden-space.js";
import * as network from "../views/tabs/network.js";
import * as progress from "../views/tabs/progress.js";
import * as weightSpace from "../views/tabs/weight-space.js";
import * as theme from "../views/theme.js";

export const modules = {
  "address.js": address,
  "models/line.js": line,
  "notices.js": notices,
  "numbers/format.js": format,
  "run/motion.js": motion,
  "run/player.js": player,
  "run/tally.js": tally,
  "scene/link.js": link,
  "scene/randomness.js": randomness,
  "views/files/scene-file.js": sceneFile,
  "views/plot/boundary.js": boundary,
  "views/plot/camera.js": camera,
  "views/plot/picture.js": picture,
  "views/plot/projection.js": projection,
  "views/plot/space.js": space,
  "views/tabs/draw.js": draw,
  "views/tabs/hidden-space.js": hiddenSpace,
  "views/tabs/network.js": network,
  "views/tabs/progress.js": progress,
  "views/tabs/weight-space.js": weightSpace,
  "views/theme.js": theme,
};
