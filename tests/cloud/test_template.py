"""The template itself. Synthesising it at all means that cdk-nag found nothing."""

import json
import re
import shutil
import subprocess
from fnmatch import fnmatchcase

import cfnlint.api
import pytest
from cfnlint.config import ManualArgs
from cfnlint.helpers import REGIONS
from cfnlint.schema import PROVIDER_SCHEMA_MANAGER

from functions.service.committing import LONGEST_REQUEST
from functions.telemetry import SERVICE_VARIABLE, Trouble, report
from infra.cloud.budget import BUDGET_REGIONS
from infra.headers import SECURITY_HEADERS, cache_control, content_security_policy
from tests.cloud.logs import Logs
from tests.cloud.template import ACCOUNT, REGION, Template
from tests.support.root import ROOT

ALARMS_MANUAL = (ROOT / "docs" / "costs.md").read_text(encoding="utf-8")
STATEFUL = {
    "StorageGames99D5368A": "AWS::DynamoDB::Table",
    "SchedulingDeadlinesBCA1359E": "AWS::Scheduler::ScheduleGroup",
    "SchedulingFailures0AD63FEC": "AWS::SQS::Queue",
    # Schedules that are already armed name this role and these functions.
    "SchedulingRoleE44197CE": "AWS::IAM::Role",
    "TimerFunction325AD3AA": "AWS::Lambda::Function",
    "NotifierFunctionAF3DBB87": "AWS::Lambda::Function",
    "SiteFiles975A43CF": "AWS::S3::Bucket",
    # Phones keep their seats by the site's address.
    "SiteDistribution390DED28": "AWS::CloudFront::Distribution",
}


COMMERCIAL = {region for region in REGIONS if not re.search("^cn-|-gov-|-iso|^eusc-", region)}


def lint(assembly, stage, regions):
    redundant_depends_on = "W3005"  # CDK adds one to every function.
    config = ManualArgs(regions=sorted(regions), ignore_checks=[redundant_depends_on])
    return [str(complaint) for complaint in cfnlint.api.lint(Template(assembly, stage).path.read_text(), config=config)]


def test_cfn_lint_finds_nothing_in_any_commercial_region(assembly):
    assert len(COMMERCIAL) > 30
    assert lint(assembly, "prod", COMMERCIAL) + lint(assembly, "restored", {REGION}) == []
    assert lint(assembly, "essai", BUDGET_REGIONS) + lint(assembly, "stockholm", COMMERCIAL - BUDGET_REGIONS) == []
    assert "AWS::Budgets::Budget" in lint(assembly, "essai", {"eu-north-1"})[0]


def test_the_budget_is_left_out_only_where_it_does_not_exist():
    exists = {
        region for region in COMMERCIAL if "AWS::Budgets::Budget" in PROVIDER_SCHEMA_MANAGER.get_resource_types(region)
    }
    assert exists == BUDGET_REGIONS


def test_cdk_nag_ran_and_each_suppression_has_its_reason(template):
    metadata = [resource.get("Metadata", {}) for resource in template.raw["Resources"].values()]
    reasons = [rule["reason"] for one in metadata for rule in one.get("cdk_nag", {}).get("rules_to_suppress", [])]
    assert reasons
    assert all(len(reason.split()) >= 3 for reason in reasons)


def test_stateful_resources_keep_their_logical_ids(template, with_options):
    for resources in (template.raw["Resources"], with_options.raw["Resources"]):
        assert {name: resources[name]["Type"] for name in STATEFUL} == STATEFUL


def test_the_table_is_on_demand_recoverable_and_kept(template):
    table = template.one("AWS::DynamoDB::Table")
    assert table["BillingMode"] == "PAY_PER_REQUEST"
    assert table["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"]
    assert table["TimeToLiveSpecification"]["Enabled"]
    resource = template.raw["Resources"]["StorageGames99D5368A"]
    assert (resource["DeletionPolicy"], resource["UpdateReplacePolicy"]) == ("RetainExceptOnCreate", "Retain")
    assert table["DeletionProtectionEnabled"]
    assert "SiteDistribution390DED28" in resource["DependsOn"], "an account that is refused CloudFront gets no table"


def test_the_only_output_is_the_url(template):
    assert template.resolve(template.raw["Outputs"]) == {
        "Url": {"Value": "https://SiteDistribution390DED28.DomainName"}
    }


def test_functions_run_on_arm64_reserve_nothing_and_end_in_time(template):
    for function in template.functions.values():
        assert (function["Architectures"], function["Runtime"]) == (["arm64"], "python3.13")
        assert (template.code_of(function) / "name").read_text() == "bundle"
        assert "ReservedConcurrentExecutions" not in function
    assert max(template.functions[name]["Timeout"] for name in ("socket", "timer")) * 1000 < LONGEST_REQUEST


def test_the_gateway_may_invoke_each_routes_function_and_its_authorizer(template):
    (api,), integrations = template.all("AWS::ApiGatewayV2::Api"), template.all("AWS::ApiGatewayV2::Integration")
    calls = {
        f"ws/{route['RouteKey']}": integrations[route["Target"].removeprefix("integrations/")]["IntegrationUri"]
        for route in template.all("AWS::ApiGatewayV2::Route").values()
    }
    ((authorizer, properties),) = template.all("AWS::ApiGatewayV2::Authorizer").items()
    calls[f"authorizers/{authorizer}"] = properties["AuthorizerUri"]
    invoked = {
        source: permission["FunctionName"].rpartition("-")[2]
        for source, uri in calls.items()
        for permission in template.all("AWS::Lambda::Permission").values()
        if f"/{permission['FunctionName']}/" in uri
        and fnmatchcase(f"arn:aws:execute-api:{REGION}:{ACCOUNT}:{api}/{source}", permission["SourceArn"])
    }
    assert invoked == {"ws/$connect": "connect", "ws/$default": "socket", f"authorizers/{authorizer}": "connect"}


def test_the_stage_waits_for_its_routes_and_the_page_for_its_server(template):
    resources = template.raw["Resources"]
    (stage,), (*_, pages) = template.all("AWS::ApiGatewayV2::Stage"), template.all("Custom::CDKBucketDeployment")
    assert template.all("AWS::ApiGatewayV2::Route").keys() <= set(resources[stage]["DependsOn"])
    assert "Planchistes-prod-socket" in map(template.name, resources[pages]["DependsOn"])


def test_the_socket_is_on_the_sites_origin_uncached_and_throttled(template):
    stage = template.one("AWS::ApiGatewayV2::Stage")
    distribution = template.one("AWS::CloudFront::Distribution")["DistributionConfig"]
    (behaviour,) = distribution["CacheBehaviors"]
    origin = next(origin for origin in distribution["Origins"] if origin["Id"] == behaviour["TargetOriginId"])
    assert (behaviour["PathPattern"], stage["StageName"], stage["AutoDeploy"]) == ("/ws", "ws", True)
    assert origin["DomainName"] == f"{stage['ApiId']}.execute-api.{REGION}.amazonaws.com"
    assert behaviour["CachePolicyId"] == "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"  # CachingDisabled
    assert behaviour["OriginRequestPolicyId"] == "b689b0a8-53d0-40ab-baf2-68738e2966ac"  # AllViewerExceptHostHeader
    assert stage["DefaultRouteSettings"]["ThrottlingRateLimit"] == 200
    assert stage["RouteSettings"]["$connect"]["ThrottlingRateLimit"] == 20
    assert "CustomErrorResponses" not in distribution


def test_cloudfronts_function_sets_the_local_servers_headers(template):
    event = {"request": {"headers": {"host": {"value": "jeu.example.org"}}}, "response": {"headers": {}}}
    code = template.one("AWS::CloudFront::Function")["FunctionCode"]
    script = f"{code}; console.log(JSON.stringify(handler({json.dumps(event)}).headers))"
    headers = json.loads(subprocess.check_output([shutil.which("node"), "-e", script]))
    expected = {**SECURITY_HEADERS, "Content-Security-Policy": content_security_policy("wss://jeu.example.org")}
    assert {name: headers[name.lower()]["value"] for name in expected} == expected


def test_hashed_files_are_uploaded_first_cached_for_good_and_never_pruned(template):
    (first, assets), _, (second, pages) = template.all("Custom::CDKBucketDeployment").items()
    assert first in template.raw["Resources"][second]["DependsOn"]
    assert (assets["Exclude"], assets["Include"], pages["Exclude"]) == (["*"], ["assets/*"], ["assets/*", "icon.svg"])
    assert [one["SystemMetadata"]["cache-control"] for one in (assets, pages)] == [
        cache_control("assets/a"),
        "no-cache",
    ]
    assert (assets["Prune"], pages["Prune"]) == (False, False)
    assert all(template.one("AWS::S3::Bucket")["PublicAccessBlockConfiguration"].values())


def test_phones_keep_the_icons_for_a_month(template):
    _, pictures, _ = template.all("Custom::CDKBucketDeployment").values()
    assert (pictures["Exclude"], pictures["Include"], pictures["Prune"]) == (["*"], ["icon.svg"], False)
    assert pictures["SystemMetadata"]["cache-control"] == f"public, max-age={30 * 24 * 3600}"


def test_failed_events_reach_the_queue_that_an_alarm_watches(template):
    (queue,) = template.all("AWS::SQS::Queue")
    configs = template.all("AWS::Lambda::EventInvokeConfig").values()
    destinations = {one["FunctionName"]: one["DestinationConfig"]["OnFailure"]["Destination"] for one in configs}
    arn = template.functions["socket"]["Environment"]["Variables"]["FAILURE_QUEUE_ARN"]
    assert destinations == {f"Planchistes-prod-{name}": arn for name in ("timer", "notifier", "brake")}
    watched = [alarm.get("Dimensions") for alarm in template.all("AWS::CloudWatch::Alarm").values()]
    assert [{"Name": "QueueName", "Value": f"{queue}.QueueName"}] in watched


@pytest.mark.parametrize("trouble", Trouble)
def test_each_trouble_rings_the_alarm_at_its_documented_count(template, monkeypatch, trouble):
    monkeypatch.setenv(SERVICE_VARIABLE, "Planchistes-prod")
    logs, count = Logs(), int(re.search(rf"\| `{trouble}` \| (\d+) \|", ALARMS_MANUAL)[1])
    with logs.kept():
        for _ in range(count):
            assert not logs.rings(template)
            report(trouble)
    assert logs.rings(template)
    assert f'"{trouble}"' in template.one("AWS::CloudWatch::Dashboard")["DashboardBody"]


def test_each_alarm_is_sent_and_documented(template):
    alarms = {one["AlarmName"].rpartition("-")[2]: one for one in template.all("AWS::CloudWatch::Alarm").values()}
    (topic,) = template.all("AWS::SNS::Topic")
    assert [name for name, alarm in alarms.items() if f"| `{name}` | {alarm['Threshold']} " not in ALARMS_MANUAL] == []
    assert all(topic in alarm["AlarmActions"] for alarm in alarms.values())
    statements = template.one("AWS::SNS::TopicPolicy")["PolicyDocument"]["Statement"]
    assert {"Service": "cloudwatch.amazonaws.com"} in [
        one["Principal"] for one in statements if one["Effect"] == "Allow"
    ]


def test_global_names_differ_by_stage_and_by_region(template):
    """They are the whole account's."""
    names = [
        template.one("AWS::CloudFront::Function")["Name"],
        template.one("AWS::CloudFront::CachePolicy")["CachePolicyConfig"]["Name"],
        template.one("AWS::CloudFront::OriginAccessControl")["OriginAccessControlConfig"]["Name"],
        template.one("AWS::CloudWatch::Dashboard")["DashboardName"],
    ]
    assert [name for name in names if REGION not in name or "prod" not in name] == []


@pytest.mark.parametrize("kind", ["AWS::Lambda::Function", "AWS::CloudWatch::Alarm", "AWS::Scheduler::ScheduleGroup"])
def test_two_stages_share_no_name(template, with_options, kind):
    def names(stage: Template):
        return {
            one[key] for one in stage.all(kind).values() for key in one.keys() & {"FunctionName", "AlarmName", "Name"}
        }

    assert names(template)
    assert not names(template) & names(with_options)
