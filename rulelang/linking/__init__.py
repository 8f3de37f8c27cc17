"""Makes one tree of a variant and its bases. The checker, the measures and the rulebook all read that."""

from rulelang.linking.chain import Linked, link, link_partly

__all__ = ["Linked", "link", "link_partly"]
