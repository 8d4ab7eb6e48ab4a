from tests.support.arranging import arrange
from tests.support.members import start_game

HANDS = ["5s 6s 7s Kh 9h", "Kd 4h Ts", "Qd 4c", "Jd 5c"]


def game_of(*members, **settings):
    """A game in which the first is to move."""
    game = start_game(*members, **settings)
    arrange(game.id, hands=HANDS[: len(members)])
    game.refresh_from_db()
    return game


def offer(member):
    """The heading of the table's offer."""
    return member.table().text(".table-offer h2")


def answer(member, said, page=None):
    """Press a button of the proposal on a page, or else on the table. Returns what the next page says."""
    form = (page or member.table()).soup.select_one("form[action$='/answer/']")
    return member.post(form["action"], proposal=form.select_one("[name=proposal]")["value"], answer=said)


def mail_to(post, member):
    """The subjects of the member's new mail. Everyone else's is thrown away."""
    mails = [mail for mail in post.collect() if mail.recipients == [member.address]]
    return [mail["Subject"].removeprefix("Buraco: ") for mail in mails]
