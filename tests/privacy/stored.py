"""What each model holds. A new model, or a new field of an exported one, must be placed here."""

# By the id of the entry on /privacy/ that tells of them.
PERSONAL = {
    "account": "User User_groups User_user_permissions Player",
    "sign-ins": "SignIn AccessAttempt AccessAttemptExpiration AccessFailureLog AccessLog",
    "play": """
        LedgerEntry UnloggedAdjustment Loan GameSession TalliedSession Round Part Table TableMember
        Seat Match MatchEntry Review BlackjackTotal GuessTotal Standing NetWorthDay Mistake Weakness
        PlayerDay PlayerCareer RecentTotal
    """,
    "learning": "LessonProgress Drill Mastery CourseProgress",
    "classes": "Classroom Teacher Pupil LessonSet Extension",
    "chat": "ChatMessage",
    "reports": "Mute Report ReportLine",
    "staff": "LogEntry LastAudit Sanction Invitation",
}
IMPERSONAL = """
    ContentType Permission Group Group_permissions SiteSettings CookieSuffix JoinCode TallyMark
    DailyScore DailyFirstMove HouseDay GameDay ActiveDay BankDay
"""

NOT_EXPORTED = {
    "Round": "A player's own share of it is with their Part.",
    "UnloggedAdjustment": "It only marks a ledger row.",
    "TalliedSession": "It repeats a game session's length.",
    "ReportLine": "It would tell them of a report, which they must not learn of.",
    "Invitation": "It does not record who used it.",
    "Classroom": "Its name is with the Teacher or the Pupil. Its language is no one person's.",
    "LessonSet": "It belongs to a class, and does not record who set it.",
    "LastAudit": "It is a report on the whole site.",
    "AccessAttemptExpiration": "The settings leave it empty.",
    "AccessFailureLog": "The settings leave it empty.",
    "AccessLog": "The settings leave it empty.",
}
SECRET_FIELDS = {
    "User": "password browser",
    "SignIn": "session_key session_data",
    "Table": "next_code next_seed play",
    "Seat": "seed",
    "Pupil": "card_hash",
    "Match": "cards",
    "CourseProgress": "run",
}
OTHER_PEOPLES_FIELDS = {
    "AccessAttempt": "ip_address user_agent http_accept path_info get_data post_data",
    "LogEntry": "object_id",
    "Mute": "muted",
    "Report": "reported name text message outcome",
    "Table": "silenced_player_ids",
}
# They repeat what is exported, or only keep the site's place.
WORKING_FIELDS = {
    "User": "name_key look_alike_key",
    "Player": "is_tallied",
    "AccessAttempt": "username",
    "LedgerEntry": "key",
    "ChatMessage": "key",
    "Part": "table_seat is_reviewed",
    "Table": """
        version deadline host_seen_at first_round computers computer_deadline deadline_renewed
    """,
    "Seat": "session",
    "Extension": "pupil",
    "Match": "version deadline host_seen_at day rematch_of phase number",
    "MatchEntry": "steps",
    "LessonProgress": "presses",
    "CourseProgress": "number",
    "NetWorthDay": "ledger_id",
    "PlayerDay": "week month",
}
