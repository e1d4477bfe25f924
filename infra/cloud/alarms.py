"""The alarms. With the brake's, they watch the ten metrics that are free. docs/costs.md says what to do about each."""

from aws_cdk import Annotations, Aws, Duration, Stack
from aws_cdk import aws_cloudwatch as cloudwatch
from aws_cdk import aws_iam as iam
from aws_cdk import aws_sns as sns
from aws_cdk.aws_cloudwatch_actions import SnsAction
from aws_cdk.aws_sns_subscriptions import EmailSubscription
from constructs import Construct

from functions.telemetry import ALARMING_SEVERITY, NAMESPACE, SEVERITY
from infra.cloud.budget import add_budget
from infra.cloud.options import Options
from infra.cloud.scheduling import Scheduling
from infra.cloud.worker import Worker

PERIOD = Duration.minutes(5)


class Alarms(Construct):
    def __init__(
        self, scope: Construct, options: Options, region: str | None, socket: Worker, scheduling: Scheduling
    ) -> None:
        super().__init__(scope, "Alarms")
        self.all: list[cloudwatch.Alarm] = []
        self._stack_name = Stack.of(self).stack_name
        self._topic = self._new_topic()
        # The functions that run in the background are retried, and their last failure reaches the queue.
        self.watch("Errors", function_count(socket, "Errors"), 1, "A phone's message made the socket function fail.")
        self.watch("Throttles", function_count(socket, "Throttles"), 50, "Lambda is turning requests away.")
        waiting = scheduling.failures.metric_approximate_number_of_messages_visible(period=PERIOD)
        self.watch("FailureQueue", waiting, 1, "A timer, a notification or the brake failed every retry.")
        dropped = count("AWS/Scheduler", "InvocationDroppedCount", ScheduleGroup=scheduling.group_name)
        self.watch("DroppedTimers", dropped, 1, "A deadline did not fall: Scheduler gave up on its timer.")
        severity = count(NAMESPACE, SEVERITY, service=self._stack_name)
        self.watch("Trouble", severity, ALARMING_SEVERITY, "The game reported trouble: the dashboard says which.")
        if options.alarm_email:
            self._topic.add_subscription(EmailSubscription(options.alarm_email))
            add_budget(self, region, options.monthly_budget, options.alarm_email)
        else:
            Annotations.of(self).add_warning_v2(
                "planchistes:no-alarm-email",
                "The alarms will tell nobody, even when the brake shuts every game out. Set alarm_email.",
            )

    def watch(self, name: str, metric: cloudwatch.IMetric, threshold: float, meaning: str) -> cloudwatch.Alarm:
        alarm = cloudwatch.Alarm(
            self,
            name,
            alarm_name=f"{self._stack_name}-{name}",
            alarm_description=f"{meaning} See docs/costs.md.",
            metric=metric,
            threshold=threshold,
            evaluation_periods=1,
            treat_missing_data=cloudwatch.TreatMissingData.NOT_BREACHING,
        )
        alarm.add_alarm_action(SnsAction(self._topic))
        self.all.append(alarm)
        return alarm

    def open_to(self, worker: Worker) -> None:
        worker.tell(TOPIC_ARN=self._topic.topic_arn)
        worker.allow(["sns:Publish"], self._topic.topic_arn)

    def _new_topic(self) -> sns.Topic:
        topic = sns.Topic(self, "Topic", enforce_ssl=True)
        # A policy of its own replaces the default one, which is what let CloudWatch publish.
        ours = {"StringEquals": {"aws:SourceAccount": Aws.ACCOUNT_ID}}
        alarms = iam.ServicePrincipal("cloudwatch.amazonaws.com", conditions=ours)
        topic.add_to_resource_policy(
            iam.PolicyStatement(principals=[alarms], actions=["sns:Publish"], resources=[topic.topic_arn])
        )
        return topic


def count(namespace: str, name: str, **dimensions: str) -> cloudwatch.Metric:
    return cloudwatch.Metric(
        namespace=namespace, metric_name=name, dimensions_map=dimensions, statistic="Sum", period=PERIOD
    )


def function_count(worker: Worker, name: str) -> cloudwatch.Metric:
    return count("AWS/Lambda", name, FunctionName=worker.function.function_name)
