"""The audit's codes in the user's words, for the window and for reports."""

from bicameral.base.messages import Phrase
from bicameral.egress.carried import CarriedKind
from bicameral.language.personal.contacts import ContactKind
from bicameral.privacy.audit.disclosures import CONVERSATION, DOCUMENTS, TASKS

KIND_NAMES = {
    CarriedKind.ABOUT_YOU: Phrase("audit.told.about_you", "About you"),
    CarriedKind.MEMORY: Phrase("audit.told.memory", "Memory"),
    CarriedKind.FACT: Phrase("audit.told.fact", "Fact"),
    CarriedKind.TASK: Phrase("audit.told.task", "Task"),
    CarriedKind.MESSAGE: Phrase("audit.told.message", "Message"),
    CarriedKind.DOCUMENT: Phrase("audit.told.document", "Document"),
    CarriedKind.IMAGE: Phrase("audit.told.image", "Image"),
    CarriedKind.EXCHANGE: Phrase("audit.told.exchange", "Quoted exchange"),
}
CATEGORY_NAMES = {
    CONVERSATION: Phrase("audit.category.conversation", "Other conversation"),
    DOCUMENTS: Phrase("audit.category.documents", "Documents"),
    TASKS: Phrase("audit.category.tasks", "Tasks"),
}
WITHHELD_NAMES: dict[str, Phrase] = {
    ContactKind.EMAIL: Phrase("audit.withheld.email", "e-mail address"),
    ContactKind.PHONE: Phrase("audit.withheld.phone", "phone number"),
    ContactKind.ADDRESS: Phrase("audit.withheld.address", "street address"),
    ContactKind.POSTCODE: Phrase("audit.withheld.postcode", "postcode"),
    ContactKind.BIRTH_DATE: Phrase("audit.withheld.birth_date", "birth date"),
}
