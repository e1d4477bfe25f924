"""Copies the built site into its bucket."""

from pathlib import Path

from aws_cdk import aws_s3 as s3
from aws_cdk.aws_s3_deployment import BucketDeployment, CacheControl, ISource, Source
from constructs import Construct

from infra.cloud.nag import accept, accept_wildcard
from infra.cloud.worker import log_group
from infra.headers import HASHED_FOLDER, PICTURES, cache_control
from infra.preview import with_absolute_preview


def upload(scope: Construct, files: Path, bucket: s3.Bucket, url: str) -> BucketDeployment:
    """Returns its last step. Nothing is pruned: a page stays open for days, and loads the parts of its own release."""
    source, logs, hashed = Source.asset(str(files)), log_group(scope, "UploadLogs"), f"{HASHED_FOLDER}/*"
    # CloudFront's own domain is known only during the deploy, when the uploader writes it in. The later source wins.
    page = Source.data("index.html", with_absolute_preview((files / "index.html").read_text(encoding="utf-8"), url))

    def copy(
        name: str, sources: list[ISource], like: str, *, exclude: list[str], include: list[str] | None = None
    ) -> BucketDeployment:
        return BucketDeployment(
            scope,
            name,
            sources=sources,
            destination_bucket=bucket,
            exclude=exclude,
            include=include,
            cache_control=[CacheControl.from_string(cache_control(like))],
            prune=False,
            memory_limit=512,
            log_group=logs,
        )

    pictures = sorted(file.name for file in files.iterdir() if file.suffix in PICTURES)
    assets = copy("Assets", [source], hashed, exclude=["*"], include=[hashed])
    copy("Pictures", [source], "icon.svg", exclude=["*"], include=pictures)
    pages = copy("Pages", [source, page], "index.html", exclude=[hashed, *pictures])
    pages.node.add_dependency(assets)
    _accept_as_it_comes(pages, bucket)
    return pages


def _accept_as_it_comes(deployment: BucketDeployment, bucket: s3.Bucket) -> None:
    function, reason = deployment.handler_role.node.scope, "CDK's own uploader, which runs only during a deploy."
    assert function is not None
    managed = "IAM4[Policy::arn:<AWS::Partition>:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole]"
    actions = [f"IAM5[Action::s3:{verb}*]" for verb in ("GetBucket", "GetObject", "List", "Abort", "DeleteObject")]
    staged = "IAM5[Resource::arn:<AWS::Partition>:s3:::cdk-hnb659fds-assets-<AWS::AccountId>-<AWS::Region>/*]"
    for rule in ("L1", managed, staged, *actions):
        accept(function, rule, reason)
    accept_wildcard(function, bucket.arn_for_objects("*"), reason)
