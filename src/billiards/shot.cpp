#include "billiards/shot.h"

#include "billiards/contact.h"
#include "billiards/impacts.h"

namespace billiards {
namespace {

// Round all of a motion. Two balls whose boxes are apart cannot meet, and most are.
struct Box {
  Vec2 least;
  Vec2 most;

  bool near(const Box& other, double reach) const {
    const Vec2 gap = glm::max(least - other.most, other.least - most);
    return std::max(gap.x, gap.y) <= reach + contact_slack;
  }
};

// A parabola lies within the triangle of its ends and the meeting of their tangents.
Box box_of(const Motion& motion, double from, double to) {
  const Vec2 start = motion.position_at(from);
  const Vec2 middle = start + motion.velocity_at(from) * ((to - from) / 2);
  const Vec2 end = motion.position_at(to);
  return {glm::min(start, glm::min(middle, end)), glm::max(start, glm::max(middle, end))};
}

class Simulation {
 public:
  Simulation(std::span<const Ball> balls, Keep keep, const Table& table, const Physics& physics)
      : table_(table), physics_(physics) {
    shot_.events.reserve(64);
    if (keep == Keep::paths) shot_.paths.resize(balls.size());
    bodies_.assign(balls.size(), {Motion({}, 0, physics)});
    for (std::size_t i = 0; i < balls.size(); ++i) set(static_cast<int>(i), balls[i]);
    for (std::size_t i = 0; i < balls.size(); ++i) {
      if (bodies_[i].motion.moving()) predict(static_cast<int>(i));
    }
  }

  Shot run() && {
    while (true) {
      const auto soonest = std::min_element(bodies_.begin(), bodies_.end(),
                                            [](const Body& a, const Body& b) { return a.next.time < b.next.time; });
      if (soonest == bodies_.end() || soonest->next.time == never) break;
      now_ = soonest->next.time;
      resolve(static_cast<int>(soonest - bodies_.begin()));
    }
    shot_.rest.reserve(bodies_.size());
    for (const Body& body : bodies_) shot_.rest.push_back(body.motion.at(now_));
    return std::move(shot_);
  }

 private:
  enum class With { itself, ball, face, jaw, pocket };

  // Each ball keeps its next event until that happens. If the other ball has changed course by then, it looks again.
  struct Prediction {
    double time = never;
    With with = With::itself;
    int other = 0;
    int others_changes = 0;
  };

  struct Body {
    Motion motion;
    Box box{};
    int changes = 0;
    Prediction next{};
  };

  void set(int index, const Ball& ball) {
    Body& body = bodies_[index];
    body.motion = Motion(ball, now_, physics_);
    body.box = box_of(body.motion, now_, body.motion.moving() ? body.motion.ends : now_);
    if (ball.pocketed) body.box = {Vec2(never), Vec2(never)};
    ++body.changes;
    if (!shot_.paths.empty()) shot_.paths[index].push_back(body.motion);
  }

  void predict(int index) {
    Body& body = bodies_[index];
    body.next = {body.motion.ends};
    if (body.motion.start.pocketed) return;
    Box box = body.motion.moving() ? box_of(body.motion, now_, body.motion.ends) : body.box;
    const bool nears_rail = std::min({box.least.x, box.least.y, table_width - box.most.x, table_length - box.most.y}) <=
                            radius + contact_slack;
    if (nears_rail && body.motion.moving()) {
      predict_table(body, box);
      box = box_of(body.motion, now_, body.next.time);
    }

    const Vec2 position = body.motion.position_at(now_);
    const Vec2 velocity = body.motion.velocity_at(now_);
    for (const Body& other : bodies_) {
      if (!box.near(other.box, 2 * radius) || &other == &body || !(body.motion.moving() || other.motion.moving()))
        continue;
      const double delay =
          time_to_reach(position - other.motion.position_at(now_), velocity - other.motion.velocity_at(now_),
                        body.motion.acceleration - other.motion.acceleration, 2 * radius,
                        std::min(body.next.time, other.motion.ends) - now_);
      if (delay != never)
        body.next = {now_ + delay, With::ball, static_cast<int>(&other - bodies_.data()), other.changes};
    }
  }

  void predict_table(Body& body, Box box) const {
    const Vec2 position = body.motion.position_at(now_);
    const Vec2 velocity = body.motion.velocity_at(now_);
    const Vec2 acceleration = body.motion.acceleration;
    for (const Face& face : table_.faces) {
      if (!box.near({glm::min(face.from, face.to()), glm::max(face.from, face.to())}, radius)) continue;
      const Vec2 inward = face.inward();
      const double time = now_ + time_to_close(glm::dot(position - face.from, inward) - radius,
                                               glm::dot(velocity, inward), glm::dot(acceleration, inward));
      if (!(time < body.next.time)) continue;
      const double along = glm::dot(body.motion.position_at(time) - face.from, face.along);
      if (along < -contact_slack || along > face.length + contact_slack) continue;
      body.next = {time, With::face, static_cast<int>(&face - table_.faces.data())};
      box = box_of(body.motion, now_, time);
    }
    const auto circle = [&](Vec2 centre, double reach, With with, std::size_t index) {
      if (!box.near({centre, centre}, reach)) return;
      const double delay = time_to_reach(position - centre, velocity, acceleration, reach, body.next.time - now_);
      if (delay != never) body.next = {now_ + delay, with, static_cast<int>(index)};
    };
    for (std::size_t i = 0; i < table_.jaws.size(); ++i) circle(table_.jaws[i], radius + jaw_radius, With::jaw, i);
    for (std::size_t i = 0; i < table_.pockets.size(); ++i)
      circle(table_.pockets[i].centre, table_.pockets[i].hole_radius, With::pocket, i);
  }

  void resolve(int index) {
    const Prediction next = bodies_[index].next;
    if (next.with == With::ball && bodies_[next.other].changes != next.others_changes) return predict(index);
    Ball ball = next.with == With::itself ? bodies_[index].motion.outcome() : bodies_[index].motion.at(now_);
    Event event{.time = now_, .ball = index, .other = next.other, .at = ball.position};
    if (next.with == With::ball) {
      Ball other = bodies_[next.other].motion.at(now_);
      event.kind = Event::Kind::ball;
      event.speed = collide(ball, other, physics_);
      set(next.other, other);
    } else if (next.with == With::pocket) {
      event.kind = Event::Kind::pocket;
      event.speed = glm::length(ball.velocity);
      ball = {.position = ball.position, .pocketed = true};
    } else if (next.with != With::itself) {
      const Vec2 towards =
          next.with == With::face ? -table_.faces[next.other].inward() : table_.jaws[next.other] - ball.position;
      event.kind = Event::Kind::cushion;
      event.speed = rebound(ball, towards / glm::length(towards), physics_);
    }
    shot_.events.push_back(event);
    set(index, ball);
    predict(index);
    if (next.with == With::ball) predict(next.other);
  }

  const Table& table_;
  const Physics& physics_;
  std::vector<Body> bodies_;
  double now_ = 0;
  Shot shot_;
};

}  // namespace

Ball Shot::ball_at(std::size_t ball, double time) const {
  const std::vector<Motion>& path = paths[ball];
  const auto after = std::upper_bound(path.begin() + 1, path.end(), time,
                                      [](double when, const Motion& motion) { return when < motion.begins; });
  return (after - 1)->at(time);
}

Shot simulate(std::span<const Ball> balls, Keep keep, const Table& table, const Physics& physics) {
  return Simulation(balls, keep, table, physics).run();
}

}  // namespace billiards
