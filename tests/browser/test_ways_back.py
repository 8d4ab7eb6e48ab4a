"""Getting back into an account that has only a name, from another browser."""

import secrets

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.qr_codes import scan

AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


def claim_account(site, visitor, origin=""):
    """Come in by a card's link, to an account with a name and nothing else."""
    name = f"Nina {secrets.token_hex(2)}"
    card = site.python(
        "from django.utils import timezone; from accounts.models import User; from accounts.keys import services;"
        f"print(services.issue_single_use_link(User.objects.create_user({name!r}), timezone.now()))"
    )
    visitor.page.goto(origin + card)
    visitor.page.get_by_role("button", name=f"Continue as {name}").click()
    expect(visitor.page.locator("h1")).to_have_text("Keep your place")
    return name


def test_a_personal_link_leads_back_to_the_game_and_is_in_no_address_sent(site, visit):
    nina = visit(viewport=PHONE)
    name = claim_account(site, nina)
    nina.start_at(site, hands=["5s 9d Kd", "4s Kh Qh"], turn=0, phase="play")
    game = nina.page.url
    nina.press("discard", "Kd")
    nina.page.get_by_role("link", name="Keep my place").click()
    nina.click("Get my link")
    link = scan(nina.page.locator(".qr-code"))
    assert nina.faults() == []
    nina.click("I have saved it")
    nina.page.wait_for_url(game)

    later, sent = visit(), []
    later.page.on("request", lambda request: sent.append(f"{request.url} {request.headers}"))
    later.page.goto(link)
    later.page.get_by_role("link", name="Language").click()
    later.click("Português")
    button = later.page.get_by_role("button", name=name)
    expect(button).to_be_visible()
    assert "sessionid" not in str(later.context.cookies())
    button.click()
    later.page.locator(f"main a[href='{game.removeprefix(site.url)}']").first.click()
    later.page.wait_for_url(game)
    assert link.partition("#")[2] not in "".join(sent) + site.output()


def test_a_passkey_signs_in_and_a_password_can_be_shown(site, visit):
    nina = visit(viewport=PHONE)
    page, origin = nina.page, f"http://localhost:{site.port}"  # The only address without https that has passkeys.
    devtools = nina.context.new_cdp_session(page)
    devtools.send("WebAuthn.enable")
    devtools.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})
    name = claim_account(site, nina, origin)
    nina.click("Passkey")
    nina.click("Add a passkey")
    expect(page.get_by_text("Your passkey is saved.")).to_be_visible()

    nina.lose_cookies()
    page.goto(f"{origin}/settings/passkeys/")
    page.fill("#id_password", "a secret")
    nina.click("Show")
    expect(page.locator("#id_password")).to_have_attribute("type", "text")
    nina.click("Use a passkey")
    expect(page.locator(".who")).to_contain_text(name)

    nina.click("Remove")
    expect(page.get_by_text("The passkey is removed.")).to_be_visible()
    nina.lose_cookies()
    page.goto(f"{origin}/accounts/login/")
    nina.click("Use a passkey")
    expect(page.get_by_text("That passkey was not accepted.")).to_be_visible()
