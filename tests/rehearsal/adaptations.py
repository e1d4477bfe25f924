"""Every change that a template needs to run on ministack. The stack itself has no switch for the rehearsal."""

import copy

_EMPTY_METRIC = {"Namespace": "Rehearsal", "MetricName": "Nothing", "Statistic": "Sum", "Period": 60}


def adapted(template, endpoint):
    template = copy.deepcopy(template)
    left_out = {name for name, resource in template["Resources"].items() if _is_unsupported(resource)}
    resources = {name: resource for name, resource in template["Resources"].items() if name not in left_out}
    (api,) = (name for name, resource in resources.items() if resource["Type"] == "AWS::ApiGatewayV2::Api")
    for resource in resources.values():
        if "DependsOn" in resource:
            resource["DependsOn"] = [name for name in resource["DependsOn"] if name not in left_out]
        match resource:
            case {"Properties": {"Environment": {"Variables": {"CALLBACK_URL": _} as variables}}}:
                # The real host name leads to AWS.
                variables["CALLBACK_URL"] = {"Fn::Sub": stage_url(endpoint, f"${{{api}}}")}
            case {"Type": "AWS::CloudWatch::Alarm", "Properties": {"Metrics": _} as alarm}:
                # ministack refuses metric math. Other resources name the alarm, so it stays.
                del alarm["Metrics"]
                alarm |= _EMPTY_METRIC
            case {"Type": "AWS::ApiGatewayV2::Stage", "Properties": stage}:
                # ministack serves these as the template spells them, so the timer would read no throttle: a brake.
                stage["DefaultRouteSettings"] = _as_the_api_spells(stage["DefaultRouteSettings"])
    return template | {"Resources": resources}


def stage_url(endpoint, api_id):
    return f"{endpoint}/_aws/execute-api/{api_id}/ws"


def _is_unsupported(resource):
    """The site's upload and the emptying of its bucket: CDK's custom resources don't finish on ministack."""
    return resource["Type"].startswith("Custom::")


def _as_the_api_spells(settings):
    return {name[0].lower() + name[1:]: value for name, value in settings.items()}
