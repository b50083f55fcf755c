class.none: There is no such class, or this page of it is not for you.
class.no-student: There is no such student in this class.
