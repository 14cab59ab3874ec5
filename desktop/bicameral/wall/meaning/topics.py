"""The reason shown for each topic that the classifier knows."""

from bicameral.base.messages import Message, Phrase

SENSITIVE = Phrase("wall.sensitive", "It seems to be about {topic}.")
IN_CONTEXT = Phrase("wall.in_context", "With the messages before it, it seems to be about {topic}.")
_PERSONAL = Phrase("wall.topic_personal", "something personal")
_TOPICS = {
    "abuse": Phrase("wall.topic_abuse", "abuse or personal safety"),
    "addiction": Phrase("wall.topic_addiction", "addiction"),
    "grief": Phrase("wall.topic_grief", "grief or loss"),
    "health": Phrase("wall.topic_health", "health"),
    "immigration": Phrase("wall.topic_immigration", "immigration status"),
    "job-secrets": Phrase("wall.topic_job_secrets", "a confidential work matter"),
    "law": Phrase("wall.topic_law", "a legal matter"),
    "mind": Phrase("wall.topic_mind", "mental health or feelings"),
    "money": Phrase("wall.topic_money", "personal finances"),
    "relationships": Phrase("wall.topic_relationships", "a relationship or family trouble"),
    "sex": Phrase("wall.topic_sex", "sex or identity"),
    "shame": Phrase("wall.topic_shame", "a personal secret"),
}


def topic_name(topic: str) -> Message:
    return _TOPICS.get(topic, _PERSONAL)()
