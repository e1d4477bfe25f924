import json

import pytest

from infra.cloud.options import BadOptions, Options, read_options
from tests.cloud.cloud_rig import cloud_rig
from tests.cloud.synthesis import EVERY_OPTION, RESTORED
from tests.cloud.template import Template
from tests.support.rig import Refused
from tests.support.root import ROOT

CERTIFICATE = EVERY_OPTION["certificate_arn"]


@pytest.mark.parametrize(
    ("context", "complaint"),
    [
        ({"stage": "Prod"}, "stage must be up to 20 lower-case"),
        ({"stage": ""}, "stage must be"),
        ({"domain": "https://jeu.example.org", "certificate_arn": CERTIFICATE}, "domain must be a host name"),
        ({"domain": "jeu.example.org"}, "domain needs certificate_arn"),
        ({"domain": "a.org", "certificate_arn": CERTIFICATE.replace("us-east-1", "eu-west-3")}, "in us-east-1"),
        ({"certificate_arn": CERTIFICATE}, "certificate_arn needs domain"),
        ({"hosted_zone_id": "Z123"}, "hosted_zone_id needs domain"),
        ({"alarm_email": "a@b.org,c@d.org"}, "alarm_email must be one e-mail address"),
        ({"monthly_budget": "5"}, "monthly_budget needs alarm_email"),
        ({"monthly_budget": "nan", "alarm_email": "a@b.org"}, "monthly_budget must be a positive number"),
        ({"keep_data": "maybe", "messages_per_second": "0"}, "keep_data must be true or false; messages_per_second"),
        ({"daily_limit": "0"}, "daily_limit must be a positive number"),
        ({"connections_per_second": "0.5"}, "connections_per_second must be a whole number"),
        ({"passphrase": ""}, "passphrase must be 8 to 100 characters"),
        ({"contact": "Zoé\nzoe@example.org"}, "contact must be one line of 3 to 200"),
        ({"contact": "z" * 201}, "contact must be one line of 3 to 200"),
        ({"alarmEmail": "a@b.org"}, "did you mean alarm_email"),
        ({"passphrse": "vent de terre"}, "did you mean passphrase"),
        ({"hosted-zone-id": "Z123"}, "did you mean hosted_zone_id"),
        ({"password": "vent de terre"}, "no option password: the options are stage, domain"),
    ],
)
def test_a_bad_option_is_named(context, complaint):
    with pytest.raises(BadOptions, match=complaint):
        read_options(context)


def test_a_bad_passphrase_is_not_quoted():
    with pytest.raises(BadOptions) as error:
        read_options({"passphrase": "alizé"})
    assert "alizé" not in str(error.value)


def test_cdks_own_context_is_passed_over():
    context = json.loads((ROOT / "cdk.json").read_text())["context"]
    assert read_options({**context, "acknowledged-issue-numbers": [], "aws:cdk:bundling-stacks": []}) == Options()


def test_every_option_is_synthesised_and_documented():
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert EVERY_OPTION.keys() | RESTORED.keys() == Options.model_fields.keys()
    assert [name for name in Options.model_fields if f"| `{name}` |" not in manual] == []


def test_the_contact_is_published_with_the_site_and_blanked_without_the_option(template, with_options):
    for stack, contact in ((template, ""), (with_options, EVERY_OPTION["contact"])):
        *_, pages = stack.all("Custom::CDKBucketDeployment").values()
        assert (stack.asset(pages["SourceObjectKeys"][0]) / "contact.txt").read_text(encoding="utf-8") == contact


def test_the_uploaded_page_gives_chats_the_absolute_address_of_its_picture(template, with_options):
    (distribution,) = template.all("AWS::CloudFront::Distribution")
    for stack, host in ((template, f"{distribution}.DomainName"), (with_options, EVERY_OPTION["domain"])):
        *_, pages = stack.all("Custom::CDKBucketDeployment").values()
        page = (stack.asset(pages["SourceObjectKeys"][-1]) / "index.html").read_text(encoding="utf-8")
        for marker, value in pages.get("SourceMarkers", [{}])[-1].items():
            page = page.replace(marker, value)
        assert f'<meta property="og:image" content="https://{host}/preview.jpg" />' in page


def test_a_domain_gets_its_certificate_and_its_records(with_options):
    distribution = with_options.one("AWS::CloudFront::Distribution")["DistributionConfig"]
    records = {(one["Name"], one["Type"]) for one in with_options.all("AWS::Route53::RecordSet").values()}
    assert distribution["Aliases"] == ["jeu.example.org"]
    assert distribution["ViewerCertificate"]["AcmCertificateArn"] == CERTIFICATE
    assert records == {("jeu.example.org", "A"), ("jeu.example.org", "AAAA")}
    assert with_options.raw["Outputs"] == {"Url": {"Value": "https://jeu.example.org"}}


def test_a_domain_outside_route_53_is_told_where_to_point(assembly):
    restored = Template(assembly, "restored")
    assert not restored.all("AWS::Route53::RecordSet")
    assert restored.resolve(restored.raw["Outputs"]) == {
        "Url": {"Value": "https://jeu.example.org"},
        "PointYourDomainAt": {"Value": "SiteDistribution390DED28.DomainName"},
    }


def test_an_address_gets_the_alarms_and_the_budget(template, with_options):
    budget = with_options.one("AWS::Budgets::Budget")
    assert with_options.one("AWS::SNS::Subscription")["Endpoint"] == "meneur@example.org"
    assert budget["Budget"]["BudgetLimit"] == {"Amount": 12, "Unit": "USD"}
    assert budget["NotificationsWithSubscribers"][0]["Subscribers"][0]["Address"] == "meneur@example.org"
    assert budget["Budget"]["CostTypes"]["IncludeCredit"] is False
    assert not template.all("AWS::Budgets::Budget")


def test_a_deploy_warns_of_alarms_that_tell_nobody_and_of_a_budget_left_out(assembly, template, with_options):
    stockholm = Template(assembly, "stockholm")
    ((unheard,), (no_budget,)) = template.warnings(), stockholm.warnings()
    assert "Set alarm_email" in unheard
    assert "no budgets in eu-north-1" in no_budget
    assert (with_options.warnings(), stockholm.all("AWS::Budgets::Budget")) == ([], {})
    assert stockholm.one("AWS::SNS::Subscription")["Endpoint"] == "meneur@example.org"


def test_the_rate_the_access_logs_and_the_tables_fate_can_be_set(template, with_options):
    stage = with_options.one("AWS::ApiGatewayV2::Stage")
    assert stage["DefaultRouteSettings"] == {"ThrottlingRateLimit": 10_000, "ThrottlingBurstLimit": 5000}
    assert stage["RouteSettings"]["$connect"]["ThrottlingRateLimit"] == 50
    assert "AccessLogSettings" in stage
    assert "AccessLogSettings" not in template.one("AWS::ApiGatewayV2::Stage")
    assert with_options.raw["Resources"]["StorageGames99D5368A"]["DeletionPolicy"] == "Delete"
    assert not with_options.one("AWS::DynamoDB::Table")["DeletionProtectionEnabled"]


def test_an_existing_table_takes_the_place_of_the_stacks_own(assembly):
    restored = Template(assembly, "restored")
    assert not restored.all("AWS::DynamoDB::Table")
    for name in ("socket", "timer", "notifier"):
        function = restored.functions[name]
        assert function["Environment"]["Variables"]["TABLE_NAME"] == "restored-games"
        assert ":table/restored-games" in json.dumps(restored.statements(function["Role"]))


def test_creating_a_game_takes_the_passphrase(with_options):
    with cloud_rig(with_options) as rig:
        with pytest.raises(Refused, match="wrong_passphrase"):
            rig.phone().create("Zoé", passphrase="vent de mer")
        meneur = rig.phone().create("Zoé", passphrase="vent de terre")
        assert len(rig.phone().join(meneur.game, "Léo").public["players"]) == 2
