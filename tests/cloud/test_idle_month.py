"""A month with no game costs nothing: the stack holds only what is billed by use, or is within a free allowance."""

import json

import pytest

BILLED_BY_USE_OR_FREE = {
    "ApiGatewayV2": "Api Authorizer Integration Route Stage",
    "Budgets": "Budget",
    "CloudFront": "CachePolicy Distribution Function OriginAccessControl",
    "DynamoDB": "Table",
    "IAM": "Policy Role",
    "Lambda": "EventInvokeConfig Function LayerVersion Permission",
    "Logs": "LogGroup",
    "Route53": "RecordSet",
    "S3": "Bucket BucketPolicy",
    "Scheduler": "ScheduleGroup",
    "SNS": "Subscription Topic TopicPolicy",
    "SQS": "Queue QueuePolicy",
}
"""None of these runs by itself, as a schedule or a queue's poller would."""
RUN_AT_A_DEPLOY = {"Custom::CDKBucketDeployment", "Custom::S3AutoDeleteObjects"}
FREE_UP_TO_A_NUMBER = {"AWS::CloudWatch::Alarm", "AWS::CloudWatch::Dashboard"}


@pytest.fixture(params=["template", "with_options"])
def stack(request):
    return request.getfixturevalue(request.param)


def test_no_resource_has_a_price_by_the_hour_or_runs_by_itself(stack):
    by_use = {f"AWS::{service}::{kind}" for service, kinds in BILLED_BY_USE_OR_FREE.items() for kind in kinds.split()}
    held = {resource["Type"] for resource in stack.raw["Resources"].values()}
    assert held - by_use - RUN_AT_A_DEPLOY == FREE_UP_TO_A_NUMBER


def test_no_capacity_is_paid_in_advance_and_logs_expire(stack):
    assert stack.one("AWS::DynamoDB::Table")["BillingMode"] == "PAY_PER_REQUEST"
    certificate = stack.one("AWS::CloudFront::Distribution")["DistributionConfig"].get("ViewerCertificate")
    assert certificate is None or certificate["SslSupportMethod"] == "sni-only"
    assert all("RetentionInDays" in group for group in stack.all("AWS::Logs::LogGroup").values())


def test_the_alarms_and_the_dashboard_are_free(stack):
    """Ten metrics are, if read by the minute at most, and so is a dashboard of fifty."""
    watched = [
        metric
        for alarm in stack.all("AWS::CloudWatch::Alarm").values()
        for metric in [one["MetricStat"] for one in alarm.get("Metrics", []) if "MetricStat" in one] or [alarm]
    ]
    widgets = json.loads(stack.one("AWS::CloudWatch::Dashboard")["DashboardBody"])["widgets"]
    assert len(watched) <= 10
    assert min(metric["Period"] for metric in watched) >= 60
    assert sum(len(widget["properties"].get("metrics", [])) for widget in widgets) <= 50
