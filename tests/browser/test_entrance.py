"""Coming in: links, codes, names, languages, and what a first visit weighs."""

from playwright.sync_api import expect

from functions.service.rate_limits import Policy
from infra.local.pages import BUILT_SITE
from tests.browser.beach import NAMES, Beach, LocalServer, advance_to
from tests.browser.first_visit import MOST_BEFORE_JOINING, MOST_CODE, MOST_ENGLISH, MOST_PICTURES, weigh_first_visit

MARKUP = "<img src=x onerror=a()>"


def test_a_players_first_visit_is_light_and_asks_nothing_of_third_parties(beach):
    weight = weigh_first_visit(beach, BUILT_SITE)
    assert weight.third_parties == set()
    assert 10_000 < weight.before_joining <= MOST_BEFORE_JOINING
    assert weight.before_joining < weight.day <= MOST_CODE
    assert 0 < weight.english <= MOST_ENGLISH
    assert weight.pictures <= MOST_PICTURES


def test_a_taken_name_is_refused_and_left_to_be_mended(beach):
    meneur, _ = beach.lobby(["Éloïse"])
    phone = beach.handset().open(meneur.game)
    phone.type("Ton prénom", " ELOISE")
    phone.tap("Prendre une place")
    phone.sees("ELOISE, c’est toi")
    phone.tap("Non, c’est quelqu’un d’autre")
    phone.sees("Ce prénom est déjà pris")
    expect(phone.page.get_by_label("Ton prénom")).to_have_value(" ELOISE")
    phone.join(meneur.game, "Éloïse B 🏄")
    assert [player["name"] for player in meneur.public["players"]] == ["Éloïse", "Éloïse B 🏄"]


def test_a_pasted_invitation_leads_to_its_game_and_a_wrong_code_says_so(beach):
    meneur, _ = beach.lobby(["Ana"])
    phone = beach.handset().open()
    for slip in ("abc", f"{meneur.game}A"):
        phone.type("Code de la partie", slip)
        expect(phone.page.locator(".trouble")).to_be_hidden()
        phone.tap("Rejoindre")
        phone.sees("6 caractères")
    phone.type("Code de la partie", "O0O 1I1")
    phone.tap("Rejoindre")
    phone.sees("Aucune partie n’a ce code")
    phone.tap("Saisir un autre code")
    phone.type("Code de la partie", f"Rejoins notre partie : {beach.url}/#/{meneur.game} (code …)")
    phone.tap("Rejoindre")
    phone.sees("Ana t’attend")


def test_the_link_to_a_finished_game_offers_its_story_and_no_seat(beach):
    meneur, _ = beach.dealt(NAMES[:4])
    meneur.act("stop")
    phone = beach.handset().open(meneur.game)
    phone.sees("Cette partie est terminée")
    expect(phone.page.locator("form button")).to_have_text(["Juste regarder"])
    phone.type("Ton prénom", "Zoé")
    phone.tap("Juste regarder", "Lire le récit, nuit par nuit")
    assert [person.get("wants_seat") for person in meneur.public["spectators"]] == [None]


def test_names_and_announcements_stay_text_on_the_page_and_in_the_record(beach):
    meneur, players = beach.dealt([MARKUP, "=1+1", "Cléo", "Dan"], {"planchiste": 1})
    phone = beach.handset_of(players[2])
    phone.vote(MARKUP)
    meneur.act("announce", text=f"<script>alert(1)</script>\n{MARKUP}")
    phone.sees("<script>alert(1)</script>")
    phone.never_mind("Coup de théâtre")
    advance_to(meneur, "hunt")
    meneur.act("stop")
    phone.sees("Partie arrêtée.")
    phone.tap("Continuer", "Lire le récit, nuit par nuit")
    with phone.page.expect_download() as started:
        phone.tap("Télécharger le récit")
    assert phone.page.locator("body img, body script").count() == 0
    assert started.value.suggested_filename == f"planchistes-{meneur.game}.txt"
    record = started.value.path().read_text(encoding="utf-8-sig")
    assert f"{MARKUP} devient Maire." in record
    assert "> <script>alert(1)</script>" in record
    assert f"=1+1 — {players[1].card.capitalize()}" in record


def test_a_phone_holds_several_games(beach):
    phone = beach.handset()
    first, second = phone.create("Ana"), phone.create("Anaïs", play=False)
    phone.open()
    expect(phone.page.locator(".entry-link b")).to_have_count(2)
    phone.choose(f"{first[:3]} {first[3:]} · Ana")
    phone.sees("1 joueur")
    phone.open(second).sees("0 joueur")


def test_the_language_is_the_phones_own_and_outlasts_a_reload(beach):
    meneur, players = beach.dealt(NAMES[:4])
    french, english = beach.handset_of(meneur), beach.handset_of(players[1])
    english.tap("Plus", "English", "Game")
    english.page.reload()
    english.is_at("Mayor’s election")
    expect(english.page.locator("html")).to_have_attribute("lang", "en")
    french.is_at("Élection du Maire")


def test_the_lobby_tells_the_balance_and_offers_what_makes_the_game_fit(beach):
    meneur, _ = beach.lobby([f"Rider {number}" for number in range(20)])
    phone = beach.handset_of(meneur)
    phone.choose("Les cartes")
    phone.sees("Équilibré", "Une estimation")
    phone.tap(*["Planchiste : une carte de plus"] * 4)
    phone.sees("Avantage aux Planchistes")
    phone.tap("Revenir à la proposition")
    phone.sees("Équilibré")
    phone.tap("Wingfoiler : une carte de moins", "Retour")
    phone.choose("Le séjour")
    phone.type("Dernier soir du séjour", "2027-07-09")
    phone.sees("La partie risque de dépasser 7 jours")
    phone.tap("Accélérer la partie", "Annuler")
    assert meneur.public["lobby"]["pinned"] == ["wingfoiler"]
    phone.tap("Accélérer la partie", "Remplacer")
    phone.sees("La partie devrait finir avant le départ")
    phone.tap("Retour")
    phone.sees("Équilibré")
    meneur.act("deal")
    assert meneur.public["places"] == {"hunt": 2, "vote": 2}


def test_the_meneur_locks_the_door_and_sends_a_spectator_away(beach):
    meneur, _ = beach.lobby(NAMES[:4])
    phone, stranger = beach.handset_of(meneur), beach.handset().open(meneur.game)
    stranger.type("Ton prénom", "Max")
    stranger.tap("Juste regarder")
    phone.open(meneur.game, "desk", "game").page.get_by_label("Fermer la porte").check()
    phone.open(meneur.game, "desk", "people").tap("Max")
    phone.choose("Renvoyer Max")
    phone.tap("Confirmer")
    stranger.sees("Le meneur a retiré ta place")
    stranger.page.reload()
    stranger.sees("Le meneur a fermé la porte")


def test_a_site_with_a_passphrase_asks_for_it(browser, tmp_path):
    with LocalServer(tmp_path, policy=Policy(passphrase="vent d’été")) as server, Beach(browser, server.port) as beach:
        phone = beach.handset().open("new")
        phone.type("Ton prénom", "Ana")
        phone.tap("C’est parti")
        phone.type("Mot de passe du site", "vent d’été")
        phone.tap("C’est parti")
        phone.is_at("Sur la plage")
