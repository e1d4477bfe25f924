"""The site: a private bucket behind CloudFront, with the socket on the same origin."""

import json
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

from aws_cdk import Aws, Duration, RemovalPolicy, Stack
from aws_cdk import aws_cloudfront as cloudfront
from aws_cdk import aws_cloudfront_origins as origins
from aws_cdk import aws_s3 as s3
from aws_cdk.aws_certificatemanager import Certificate
from aws_cdk.aws_route53 import CfnRecordSet
from constructs import Construct, IDependable

from functions.aws.throttle import STAGE
from functions.handlers.connect import PROOF_HEADER
from infra.cloud.api import Api
from infra.cloud.nag import accept
from infra.cloud.options import Options
from infra.cloud.upload import upload
from infra.contact import CONTACT_FILE
from infra.headers import SECURITY_HEADERS, content_security_policy

_CLOUDFRONT_ZONE = "Z2FDTNDATAQYW2"
"""The same for every distribution."""


class Site(Construct):
    def __init__(self, scope: Construct, options: Options, api: Api, files: Path) -> None:
        super().__init__(scope, "Site")
        bucket = s3.Bucket(
            self,
            "Files",
            block_public_access=s3.BlockPublicAccess.BLOCK_ALL,
            enforce_ssl=True,
            removal_policy=RemovalPolicy.DESTROY,
            auto_delete_objects=True,
        )
        accept(bucket, "S1", "It holds public files, which only CloudFront reads.")
        self.distribution = self._distribution(options, bucket, api)
        self.cloudfront_host = self.distribution.distribution_domain_name
        self.url = f"https://{options.domain or self.cloudfront_host}"
        with TemporaryDirectory() as folder:
            copytree(files, folder, dirs_exist_ok=True)
            # Written even when empty: nothing is pruned, so an earlier contact would stay.
            Path(folder, CONTACT_FILE).write_text(options.contact or "", encoding="utf-8")
            self._upload = upload(self, Path(folder), bucket, self.url)
        if options.domain and options.hosted_zone_id:
            alias = CfnRecordSet.AliasTargetProperty(dns_name=self.cloudfront_host, hosted_zone_id=_CLOUDFRONT_ZONE)
            for kind in ("A", "AAAA"):
                zone = options.hosted_zone_id
                CfnRecordSet(self, kind, hosted_zone_id=zone, name=options.domain, type=kind, alias_target=alias)

    def publish_after(self, server: IDependable) -> None:
        """An old page works with a new server, but a new page may ask what an old server doesn't know."""
        self._upload.node.add_dependency(server)

    def _distribution(self, options: Options, bucket: s3.Bucket, api: Api) -> cloudfront.Distribution:
        arn = options.certificate_arn
        distribution = cloudfront.Distribution(
            self,
            "Distribution",
            default_root_object="index.html",
            default_behavior=self._pages(bucket),
            additional_behaviors={f"/{STAGE}": _socket(api)},
            domain_names=[options.domain] if options.domain else None,
            certificate=Certificate.from_certificate_arn(self, "Certificate", arn) if arn else None,
            http_version=cloudfront.HttpVersion.HTTP2_AND_3,
        )
        accept(distribution, "CFR1", "Trips go anywhere.")
        accept(distribution, "CFR2", "A firewall sees no WebSocket message: the stage and the service set the limits.")
        accept(distribution, "CFR3", "Access logs would hold players' addresses, of which only a keyed hash is kept.")
        if not arn:
            accept(distribution, "CFR4", "CloudFront's own certificate has a fixed TLS policy.")
        return distribution

    def _pages(self, bucket: s3.Bucket) -> cloudfront.BehaviorOptions:
        as_the_file_says = cloudfront.CachePolicy(
            self,
            "Caching",
            min_ttl=Duration.seconds(0),
            default_ttl=Duration.seconds(0),
            max_ttl=Duration.days(365),
            enable_accept_encoding_gzip=True,
            enable_accept_encoding_brotli=True,
        )
        code = cloudfront.FunctionCode.from_inline(_headers_code())
        headers = cloudfront.Function(self, "Headers", code=code, runtime=cloudfront.FunctionRuntime.JS_2_0)
        on_response = cloudfront.FunctionEventType.VIEWER_RESPONSE
        # Its name is the account's, whatever the region.
        name = f"{Stack.of(self).stack_name}-{Aws.REGION}"
        access = cloudfront.S3OriginAccessControl(self, "Access", origin_access_control_name=name)
        return cloudfront.BehaviorOptions(
            origin=origins.S3BucketOrigin.with_origin_access_control(bucket, origin_access_control=access),
            viewer_protocol_policy=cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
            cache_policy=as_the_file_says,
            function_associations=[cloudfront.FunctionAssociation(function=headers, event_type=on_response)],
        )


def _socket(api: Api) -> cloudfront.BehaviorOptions:
    return cloudfront.BehaviorOptions(
        origin=origins.HttpOrigin(api.host, custom_headers={PROOF_HEADER: api.proof}),
        viewer_protocol_policy=cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
        cache_policy=cloudfront.CachePolicy.CACHING_DISABLED,
        origin_request_policy=cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
    )


def _headers_code() -> str:
    """The policy names the site's own host, which a headers policy can't: it would refer to its own distribution."""
    headers = {
        **SECURITY_HEADERS,
        "Strict-Transport-Security": "max-age=31536000",
        "Content-Security-Policy": content_security_policy("wss://{host}"),
    }
    return f"""function handler(event) {{
  var headers = {json.dumps({name.lower(): value for name, value in headers.items()})};
  for (var name in headers) {{
    event.response.headers[name] = {{ value: headers[name].replace("{{host}}", event.request.headers.host.value) }};
  }}
  return event.response;
}}"""
