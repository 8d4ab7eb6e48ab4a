"""Challenges, presents and friend requests are told only while they wait."""


def test_what_waits_comes_in_one_mail(ana, bruno, time, post):
    bruno.challenge(ana, mode="burraco")
    bruno.give(ana, "trinket-cake")
    bruno.to(ana, "befriend")
    time.run_for(minutes=5)
    [mail] = post.collect()
    for words in ("Bruno challenges you", "Burraco. 3 days a turn, for 6,000 coins.", "a present", "your friend"):
        assert words in mail.get_content()


def test_what_has_been_answered_is_not_told(ana, bruno, time, post):
    bruno.at(bruno.challenge(ana), "leave")
    bruno.give(ana, "trinket-cake")
    bruno.to(ana, "befriend")
    ana.to(bruno, "block")
    time.run_for(minutes=5)
    assert post.subjects() == []


def test_a_challenger_hears_of_a_refusal_but_not_of_their_own_withdrawal(ana, bruno, time, post):
    ana.at(ana.challenge(bruno), "leave")
    bruno.at(ana.challenge(bruno), "turn-down")
    time.run_for(minutes=1)
    assert post.subjects() == ["Bruno declined your challenge"]


def test_mail_goes_in_the_receivers_language(ana, bruno, time, post):
    ana.client.get("/", headers={"Accept-Language": "pt-BR"})
    bruno.client.post("/settings/language/", {"language": "it"})
    bruno.challenge(ana)
    time.run_for(minutes=1)
    [mail] = post.collect()
    assert "3 dias" in mail.get_content()
    assert "6.000" in mail.get_content()
