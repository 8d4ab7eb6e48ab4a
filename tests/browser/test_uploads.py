"""Choosing a video where a record is wanted."""

from playwright.sync_api import expect


def test_a_video_is_refused_in_the_page_and_without_scripts_by_the_site(visit, tmp_path):
    video = tmp_path / "video.mp4"
    with video.open("wb") as file:
        file.truncate(60_000_000)
    with_scripts, without = visit(), visit(java_script_enabled=False)
    for visitor in (with_scripts, without):
        visitor.page.goto("/replay/")
        visitor.page.set_input_files("#file", video)
        visitor.click("Open it")
    message = "The file is larger than the limit of 500 KB."
    expect(with_scripts.page.locator("#file")).to_have_js_property("validationMessage", message)
    expect(without.page.locator("main")).to_contain_text("This site takes no file over 500 KB")
    without.click("Try again")
    expect(without.page.locator("h1")).to_have_text("Open a record")
