"""Stands in for DynamoDB where moto is too slow. It knows only the expressions that the store writes."""

import threading
import time
from collections import defaultdict
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple

from boto3.dynamodb.table import BatchWriter
from boto3.dynamodb.types import TypeDeserializer, TypeSerializer
from botocore.exceptions import ClientError

MAX_ITEM_BYTES = 400 * 1024
PAGE_BYTES = 1024 * 1024


class Call(NamedTuple):
    operation: str
    sort_key: str | None
    bytes: int
    """Of the items read, or of the item written, even if its condition failed."""


def aws_error(code, operation="operation"):
    return ClientError({"Error": {"Code": code, "Message": code}}, operation)


def size_of(item):
    values = [(name, *value.values()) for name, value in (item or {}).items()]
    return sum(len(name) + len(value if isinstance(value, bytes) else value.encode()) for name, value in values)


def _operation(method):
    def call(self, TableName=None, **request):  # noqa: N803
        self._travel()
        try:
            self.before(method.__name__, request)
            with self._lock:
                response = method(self, request)
            self.after(method.__name__, request)
            return response
        finally:
            self._travel()

    return call


class MemoryDynamoDB:
    """Its operations take items as they travel, and its `Table` as Python values.

    `before` and `after` take an operation's name and request. Replace them to make calls fail.
    """

    def __init__(self, latency=0.0, page_bytes=PAGE_BYTES):
        self.latency, self.page_bytes = latency, page_bytes
        self.partitions = defaultdict(dict)
        self.calls: list[Call] = []
        self.before = self.after = lambda operation, request: None
        self._lock = threading.Lock()

    def Table(self, name):  # noqa: N802
        return MemoryTable(self, name)

    @_operation
    def get_item(self, request):
        assert request["ConsistentRead"]
        items, sort_key = self._place(request["Key"])
        self.calls.append(Call("get_item", sort_key, size_of(items.get(sort_key))))
        return {"Item": items[sort_key]} if sort_key in items else {}

    @_operation
    def query(self, request):
        assert request["ConsistentRead"]
        assert request["KeyConditionExpression"] == "pk = :partition AND sk BETWEEN :first AND :last"
        partition, first, last = (value["S"] for value in request["ExpressionAttributeValues"].values())
        after = request["ExclusiveStartKey"]["sk"]["S"] if "ExclusiveStartKey" in request else ""
        items, page, size = self.partitions[partition], {"Items": []}, 0
        for sort_key in sorted(name for name in items if first <= name <= last and name > after):
            item, size = items[sort_key], size + size_of(items[sort_key])
            key = {"pk": item["pk"], "sk": item["sk"]}
            page["Items"].append(key if "ProjectionExpression" in request else item)
            if size >= self.page_bytes:
                page["LastEvaluatedKey"] = key
                break
        self.calls.append(Call("query", first, size))
        return page

    @_operation
    def put_item(self, request):
        items, sort_key = self._place(item := request["Item"])
        self.calls.append(Call("put_item", sort_key, size_of(item)))
        if size_of(item) > MAX_ITEM_BYTES:
            raise aws_error("ValidationException")
        _check_condition(request, items.get(sort_key, {}))
        items[sort_key] = item
        return {}

    @_operation
    def update_item(self, request):
        assert request["UpdateExpression"] == "ADD hits :one SET #ttl = :ttl"
        items, sort_key = self._place(request["Key"])
        hits = int(items[sort_key]["hits"]["N"]) if sort_key in items else 0
        ttl = request["ExpressionAttributeValues"][":ttl"]
        items[sort_key] = {**request["Key"], "hits": {"N": str(hits + 1)}, "ttl": ttl}
        self.calls.append(Call("update_item", sort_key, size_of(items[sort_key])))
        return {}

    @_operation
    def delete_item(self, request):
        items, sort_key = self._place(request["Key"])
        self.calls.append(Call("delete_item", sort_key, size_of(items.get(sort_key))))
        _check_condition(request, items.get(sort_key, {}))
        items.pop(sort_key, None)
        return {}

    @_operation
    def batch_write_item(self, request):
        (writes,) = request["RequestItems"].values()
        assert 1 <= len(writes) <= 25
        places = [self._place(write["DeleteRequest"]["Key"]) for write in writes]
        self.calls.append(Call("batch_write_item", None, sum(size_of(items.pop(key, None)) for items, key in places)))
        return {"UnprocessedItems": {}}

    def _place(self, key):
        return self.partitions[key["pk"]["S"]], key["sk"]["S"]

    def _travel(self):
        if self.latency:
            time.sleep(self.latency / 2)


class MemoryTable:
    """boto3's `Table` and its client, with boto3's own marshalling and batching."""

    def __init__(self, dynamodb, name):
        self._dynamodb, self.name, self.meta = dynamodb, name, SimpleNamespace(client=self)
        for operation in ("get_item", "put_item", "update_item", "delete_item", "batch_write_item"):
            setattr(self, operation, partial(self.call, operation))

    def call(self, operation, **request):
        response = getattr(self._dynamodb, operation)(**_with_items(request, _marshalled))
        return _with_items(response, _unmarshalled)

    def batch_writer(self):
        return BatchWriter(self.name, self)

    def get_paginator(self, operation):
        return SimpleNamespace(paginate=partial(self._pages, operation))

    def _pages(self, operation, **request):
        yield (page := self.call(operation, **request))
        while "LastEvaluatedKey" in page:
            yield (page := self.call(operation, **request, ExclusiveStartKey=page["LastEvaluatedKey"]))


def _with_items(message, convert):
    """A request or a response, with each of its items and keys converted."""

    def converted(name, value):
        if name in ("Item", "Key", "ExclusiveStartKey", "LastEvaluatedKey", "ExpressionAttributeValues"):
            return convert(value)
        if isinstance(value, list):
            return [converted("Item" if name == "Items" else None, one) for one in value]
        return _with_items(value, convert) if isinstance(value, dict) else value

    return {name: converted(name, value) for name, value in message.items()}


def _marshalled(item):
    return {name: TypeSerializer().serialize(value) for name, value in item.items()}


def _unmarshalled(item):
    return {name: TypeDeserializer().deserialize(value) for name, value in item.items()}


def _check_condition(request, item):
    match request.get("ConditionExpression"):
        case None:
            holds = True
        case "attribute_not_exists(pk)":
            holds = not item
        case "attribute_not_exists(pk) OR claimant = :claimant":
            holds = not item or item["claimant"] == request["ExpressionAttributeValues"][":claimant"]
        case "body = :body":
            holds = item.get("body") == request["ExpressionAttributeValues"][":body"]
        case "#attribute = :value":
            attribute = request["ExpressionAttributeNames"]["#attribute"]
            holds = item.get(attribute) == request["ExpressionAttributeValues"][":value"]
        case unknown:
            raise NotImplementedError(unknown)
    if not holds:
        raise aws_error("ConditionalCheckFailedException")
