/** Starts the lessons. */
import { lessonPanel } from "../teaching/lesson-panel.js";
import { beginLesson, card } from "../teaching/lessons.js";
import { headerActions } from "../views/header.js";
import { mount } from "../views/mount.js";
import { startStage } from "./stage.js";

await startStage(card.value?.scene);
beginLesson();
mount("header-actions", headerActions);
mount("lesson", lessonPanel);
