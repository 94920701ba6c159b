"""The server's own tests of the main journeys, run against the worker."""

# ruff: noqa: F401
from tests.browser.test_descent import test_xor_is_wired_by_typing_on_the_diagram
from tests.browser.test_experiment import (
    test_an_experiment_is_set_up_opened_exported_and_repeated_by_its_link,
)
from tests.browser.test_files import (
    test_a_problem_is_named_and_can_be_mended_in_the_preview,
    test_a_stored_scene_file_opens_whole_and_a_damaged_one_changes_nothing,
    test_a_table_is_previewed_chosen_from_and_imported_as_one_undo,
    test_the_encoding_the_sheet_and_the_direction_can_be_changed,
    test_the_gif_plays_the_run_and_leaves_the_page_as_it_was,
    test_the_step_table_and_the_script_hold_the_run,
)
from tests.browser.test_homework import (
    test_a_sheet_of_parts_from_several_scenes_has_one_link_and_one_code,
    test_each_number_gets_its_own_problem_and_the_teachers_key_solves_it,
    test_stored_links_and_codes_get_the_same_marks,
)
from tests.browser.test_journey import (
    test_click_step_run_share_reopen,
    test_share_copies_over_plain_http,
)
from tests.browser.test_links import test_stored_links_open_whole
from tests.browser.test_models import test_one_suggestion_solves_xor
from tests.browser.test_practice import (
    test_each_wrong_answer_gets_its_cause_and_the_right_ones_end_the_problem,
    test_the_worksheet_and_the_key_each_print_on_one_page,
)
from tests.browser.test_theory import test_the_widest_margin_and_the_bound_stand_beside_the_runs_own
from tests.project.test_messages import test_switching_keeps_the_scene_and_is_remembered
